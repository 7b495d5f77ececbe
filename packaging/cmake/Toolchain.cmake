# Language level, warnings and output folders for every target.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

# -O2 builds the Qt code much sooner than -O3; the solvers ask for -O3 themselves.
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # ccache needs this much leeway to work with precompiled headers.
    set(CMAKE_CXX_COMPILER_LAUNCHER
        ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()

add_compile_definitions(QT_NO_KEYWORDS MARBLEWISE_VERSION="${PROJECT_VERSION}")
if(MSVC)
    add_compile_options(/utf-8)
else()
    # Designated initialisers leave fields at their defaults on purpose.
    add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
    # Clang 19 finds a deprecated call inside std::stable_sort of GCC 12.
    add_compile_options($<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
endif()
set(CMAKE_COMPILE_WARNING_AS_ERROR ${MARBLEWISE_STRICT})

# Before version 20, libc++ has std::jthread and std::stop_token only among its experimental parts.
include(CheckCXXSourceCompiles)
check_cxx_source_compiles("#include <thread>\nint main() { std::jthread thread; }" MARBLEWISE_HAS_JTHREAD)
if(NOT MARBLEWISE_HAS_JTHREAD)
    add_compile_options(-fexperimental-library)
    add_link_options(-fexperimental-library)
endif()
