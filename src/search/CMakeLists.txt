marblewise_library(search USES marblewise_base Threads::Threads)
