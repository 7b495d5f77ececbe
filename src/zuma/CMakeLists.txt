marblewise_library(zuma
    SOURCES notation.cpp rules.cpp solver.cpp
    USES marblewise_search)
