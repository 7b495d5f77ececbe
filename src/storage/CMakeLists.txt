marblewise_library(storage USES marblewise_words PRECOMPILE <QDir> <QJsonObject> <QVariant>)

file(GLOB packs CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/levels/*.txt)
qt_add_resources(marblewise_storage levels
    PREFIX /levels BASE ${PROJECT_SOURCE_DIR}/resources/levels FILES ${packs})
