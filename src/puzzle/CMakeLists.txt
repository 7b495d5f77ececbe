marblewise_library(puzzle
    SOURCES history.cpp puzzle.cpp scene.cpp
    USES marblewise_zuma marblewise_sort)
