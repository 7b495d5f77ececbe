find_package(OpenCV QUIET COMPONENTS core imgproc)
if(NOT OpenCV_FOUND)
    # Debian has OpenCV's CMake package only with all of its modules, which take 670 MB.
    find_path(OpenCV_INCLUDE_DIRS opencv2/imgproc.hpp PATH_SUFFIXES opencv4 REQUIRED)
    find_library(OpenCV_CORE_LIBRARY opencv_core REQUIRED)
    find_library(OpenCV_IMGPROC_LIBRARY opencv_imgproc REQUIRED)
    set(OpenCV_LIBS ${OpenCV_IMGPROC_LIBRARY} ${OpenCV_CORE_LIBRARY})
endif()

marblewise_library(vision USES marblewise_sort
    PRECOMPILE <opencv2/imgproc.hpp>)
target_include_directories(marblewise_vision SYSTEM PRIVATE ${OpenCV_INCLUDE_DIRS})
target_link_libraries(marblewise_vision PRIVATE ${OpenCV_LIBS})
