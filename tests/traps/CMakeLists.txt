# Run by `packaging/dev traps`, and never by ctest.
add_executable(make_traps climber.cpp main.cpp)
set_target_properties(make_traps PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_include_directories(make_traps PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(make_traps PRIVATE marblewise_zuma)
