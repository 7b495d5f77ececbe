marblewise_library(picture
    SOURCES ball_art.cpp export.cpp kinds.cpp layout.cpp palette.cpp rack.cpp sheet_painter.cpp
            sort_layout.cpp tones.cpp tube_art.cpp typeset.cpp zuma_layout.cpp
    USES marblewise_words Qt6::Gui)
