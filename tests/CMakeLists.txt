find_package(Qt6 REQUIRED COMPONENTS Test QuickTest)

# One folder of tests for each folder of src/, and a few for the whole.
file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
    cmake_path(GET suite PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
