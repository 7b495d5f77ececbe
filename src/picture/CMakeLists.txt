marblewise_library(picture
    SOURCES ball_art.cpp palette.cpp
    USES marblewise_words Qt6::Gui)
