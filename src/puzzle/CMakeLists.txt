marblewise_library(puzzle
    SOURCES advice.cpp curriculum.cpp generator.cpp history.cpp later_reading.cpp puzzle.cpp scene.cpp
    USES marblewise_zuma marblewise_sort)
