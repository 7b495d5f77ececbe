marblewise_library(puzzle
    SOURCES history.cpp puzzle.cpp
    USES marblewise_zuma)
