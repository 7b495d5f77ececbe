marblewise_library(base SOURCES colour.cpp text.cpp)
