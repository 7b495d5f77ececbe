marblewise_library(picture
    SOURCES ball_art.cpp export.cpp layout.cpp palette.cpp sheet_painter.cpp sort_layout.cpp
            typeset.cpp zuma_layout.cpp
    USES marblewise_words Qt6::Gui)
