marblewise_library(open SOURCES open.cpp USES marblewise_saves Qt6::Gui)
