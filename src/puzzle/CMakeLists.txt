marblewise_library(puzzle
    SOURCES generator.cpp history.cpp puzzle.cpp scene.cpp
    USES marblewise_zuma marblewise_sort)
