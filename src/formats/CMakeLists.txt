marblewise_library(formats
    SOURCES reader.cpp
    USES marblewise_puzzle)
