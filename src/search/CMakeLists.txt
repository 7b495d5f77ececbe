marblewise_library(search SOURCES budget.cpp USES marblewise_base Threads::Threads)
