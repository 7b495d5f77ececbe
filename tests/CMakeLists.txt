find_package(Qt6 REQUIRED COMPONENTS Test QuickTest)

# The headers that every test reads, compiled once.
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
add_library(test_headers STATIC ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
target_link_libraries(test_headers PUBLIC Qt6::Core)
target_precompile_headers(test_headers PRIVATE ${MARBLEWISE_STANDARD_HEADERS}
    <QCoreApplication> <QDateTime> <QDir> <QJsonObject> <QMetaEnum> <QProcess> <QVariant> <future>)
if(NOT MSVC)
    # Test code spends its time in the libraries, so optimising it only slows the build.
    target_compile_options(test_headers PUBLIC -O0)
endif()

# One folder of tests for each folder of src/, and a few for the whole.
file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
    cmake_path(GET suite PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
