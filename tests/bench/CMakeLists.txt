# Built only when asked for by name, and never run by ctest.
find_package(benchmark QUIET)
if(benchmark_FOUND)
    add_executable(marblewise_bench EXCLUDE_FROM_ALL
        export_bench.cpp json_bench.cpp main.cpp peak_memory.cpp screenshot_bench.cpp
        solver_bench.cpp)
    set_target_properties(marblewise_bench PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    target_include_directories(marblewise_bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_link_libraries(marblewise_bench PRIVATE benchmark::benchmark marblewise_cli marblewise_picture test_painters)
endif()
