marblewise_library(sort
    SOURCES counts.cpp notation.cpp rules.cpp solver.cpp
    USES marblewise_search)
