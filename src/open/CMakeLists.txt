marblewise_library(open SOURCES images.cpp open.cpp USES marblewise_saves marblewise_vision Qt6::Gui)
