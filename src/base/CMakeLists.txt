marblewise_library(base)
