marblewise_library(formats
    SOURCES ball_names.cpp entries.cpp level_draft.cpp lists.cpp notation_lines.cpp reader.cpp source.cpp
        tokens.cpp tube_lines.cpp tube_rows.cpp values.cpp vocabulary.cpp zuma_draft.cpp
        zuma_lines.cpp zuma_values.cpp
    USES marblewise_puzzle
    PRECOMPILE <deque>)

# The part of this folder that needs Qt.
marblewise_library(saves
    SOURCES file_names.cpp files.cpp level_packs.cpp moves_text.cpp progress.cpp saved_game.cpp
            saved_draft.cpp scratch.cpp settings.cpp versioned_json.cpp
    USES marblewise_formats marblewise_words
    PRECOMPILE <QDir> <QJsonObject> <QVariant>)
qt_add_resources(marblewise_saves levels
    PREFIX /levels BASE ${PROJECT_SOURCE_DIR}/resources/levels
    FILES ${PROJECT_SOURCE_DIR}/resources/levels/sort.txt
          ${PROJECT_SOURCE_DIR}/resources/levels/zuma.txt)
