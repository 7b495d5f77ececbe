marblewise_library(formats
    SOURCES reader.cpp
    USES marblewise_puzzle)

# The part of this folder that needs Qt.
marblewise_library(saves
    SOURCES files.cpp moves_text.cpp saved_game.cpp
    USES marblewise_formats marblewise_words)
