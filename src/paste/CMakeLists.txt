marblewise_library(paste USES marblewise_storage PRECOMPILE <deque>)
