# OpenCV's own CMake package needs all of its modules installed; these two are enough.
find_path(OpenCV_INCLUDE_DIR opencv2/imgproc.hpp PATH_SUFFIXES opencv4 REQUIRED)
find_library(OpenCV_CORE_LIBRARY opencv_core REQUIRED)
find_library(OpenCV_IMGPROC_LIBRARY opencv_imgproc REQUIRED)

marblewise_library(vision
    SOURCES cells.cpp contents.cpp emptiness.cpp grids.cpp groups.cpp layouts.cpp names.cpp
        outlines.cpp reader.cpp samples.cpp shade.cpp trust.cpp twins.cpp
    USES marblewise_sort)
target_include_directories(marblewise_vision SYSTEM PRIVATE ${OpenCV_INCLUDE_DIR})
target_link_libraries(marblewise_vision PRIVATE ${OpenCV_IMGPROC_LIBRARY} ${OpenCV_CORE_LIBRARY})
