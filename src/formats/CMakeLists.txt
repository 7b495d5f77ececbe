marblewise_library(formats
    SOURCES ball_names.cpp level_draft.cpp lists.cpp notation_lines.cpp reader.cpp source.cpp
        tokens.cpp tube_lines.cpp tube_rows.cpp values.cpp vocabulary.cpp zuma_draft.cpp
        zuma_lines.cpp zuma_values.cpp
    USES marblewise_puzzle)

# The part of this folder that needs Qt.
marblewise_library(saves
    SOURCES files.cpp moves_text.cpp saved_game.cpp
    USES marblewise_formats marblewise_words)
