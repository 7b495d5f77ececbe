marblewise_library(words
    SOURCES colours.cpp problems.cpp verdicts.cpp
    USES marblewise_puzzle Qt6::Core)
