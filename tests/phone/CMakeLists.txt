marblewise_test(link USES marblewise_phone Qt6::Network)

# For `packaging/dev pages`.
add_executable(phone_host EXCLUDE_FROM_ALL host.cpp)
set_target_properties(phone_host PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_include_directories(phone_host PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(phone_host PRIVATE marblewise_app)
