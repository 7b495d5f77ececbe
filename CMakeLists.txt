cmake_minimum_required(VERSION 3.25)
include(packaging/cmake/Releases.cmake)
project(marblewise VERSION ${MARBLEWISE_VERSION} LANGUAGES CXX
        DESCRIPTION "Play, solve and illustrate Zuma and Ball Sort puzzles")

option(MARBLEWISE_STRICT "Treat compiler warnings and skipped tests as errors" OFF)
option(MARBLEWISE_UNITY "Compile the files of each folder of src/ as one" ON)
option(MARBLEWISE_TESTS "Build the tests" ON)

include(GNUInstallDirs)
include(packaging/cmake/Toolchain.cmake)
include(packaging/cmake/Targets.cmake)

# The command line's module links what other folders have found.
set(CMAKE_FIND_PACKAGE_TARGETS_GLOBAL ON)
find_package(Threads REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Network PrintSupport Svg Qml Quick QuickControls2 Widgets)

set(QT_QML_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/modules)

add_subdirectory(src)
add_subdirectory(qml)
include(packaging/cmake/Install.cmake)

if(MARBLEWISE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
