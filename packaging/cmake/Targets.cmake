# marblewise_library(NAME SOURCES ... USES ...) defines marblewise_NAME for one folder of src/.
function(marblewise_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
    add_library(marblewise_${name} STATIC ${arg_SOURCES})
    target_include_directories(marblewise_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(marblewise_${name} PUBLIC ${arg_USES})
endfunction()

# marblewise_test(NAME USES ... [SOURCES ...]) builds NAME_test.cpp as the test FOLDER.NAME.
function(marblewise_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
    set(target ${folder}_${name}_test)
    add_executable(${target} ${name}_test.cpp ${arg_SOURCES})
    set_target_properties(${target} PROPERTIES
        AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_compile_definitions(${target} PRIVATE
        MARBLEWISE_TEST_DATA="${PROJECT_SOURCE_DIR}/tests/data")
    target_link_libraries(${target} PRIVATE Qt6::Test ${arg_USES})
    # Test code spends its time in the libraries, so optimising it only slows the build.
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE -O0)
    endif()
    add_test(NAME ${folder}.${name} COMMAND ${target})
    set_tests_properties(${folder}.${name} PROPERTIES
        TIMEOUT 300 ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;LANGUAGE=en")
endfunction()
