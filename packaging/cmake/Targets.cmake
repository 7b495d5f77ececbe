# Most of a build's time goes to reading these, and Qt's, again for each file.
set(MARBLEWISE_STANDARD_HEADERS
    <algorithm> <chrono> <functional> <map> <memory> <optional> <ranges> <span> <stop_token>
    <string> <variant> <vector>)

# marblewise_library(NAME USES ... [WITHOUT FILES...] [PRECOMPILE HEADERS...]) defines
# marblewise_NAME, of every other file in this folder of src/ and its subfolders but main.cpp.
function(marblewise_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;WITHOUT;PRECOMPILE")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.h *.cpp)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    list(REMOVE_ITEM sources ${arg_WITHOUT})
    add_library(marblewise_${name} STATIC ${sources})
    target_include_directories(marblewise_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(marblewise_${name} PUBLIC ${arg_USES})
    set_target_properties(marblewise_${name} PROPERTIES
        UNITY_BUILD ${MARBLEWISE_UNITY} UNITY_BUILD_MODE GROUP)
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME group)
        set_property(SOURCE ${source} PROPERTY UNITY_GROUP ${group})
    endforeach()
    if(arg_PRECOMPILE)
        target_precompile_headers(marblewise_${name} PRIVATE
            ${MARBLEWISE_STANDARD_HEADERS} ${arg_PRECOMPILE})
    endif()
endfunction()

# marblewise_test([SUBFOLDER/]NAME USES ... [SOURCES ...]) builds NAME_test.cpp as the test
# FOLDER.NAME. OPTIMISED is for a test that spends its time in a plain search of its own.
function(marblewise_test path)
    cmake_parse_arguments(PARSE_ARGV 1 arg OPTIMISED "" "SOURCES;USES")
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
    cmake_path(GET path FILENAME name)
    set(target ${folder}_${name}_test)
    add_executable(${target} ${path}_test.cpp ${arg_SOURCES})
    set_target_properties(${target} PROPERTIES
        AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_compile_definitions(${target} PRIVATE
        MARBLEWISE_TEST_DATA="${PROJECT_SOURCE_DIR}/tests/data")
    target_link_libraries(${target} PRIVATE Qt6::Test ${arg_USES})
    if(NOT arg_OPTIMISED)
        target_link_libraries(${target} PRIVATE test_headers)
        target_precompile_headers(${target} REUSE_FROM test_headers)
    endif()
    marblewise_add_test(${folder}.${name} ${target})
endfunction()

# marblewise_add_test(NAME COMMAND...) runs without a display, in English.
function(marblewise_add_test name)
    add_test(NAME ${name} COMMAND ${ARGN})
    set_tests_properties(${name} PROPERTIES
        TIMEOUT 900 ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;LANGUAGE=en")
    if(MARBLEWISE_STRICT)
        set_property(TEST ${name} PROPERTY FAIL_REGULAR_EXPRESSION "SKIP   :")
    endif()
endfunction()
