marblewise_library(judge USES marblewise_paste PRECOMPILE <QCoreApplication> <QDir>)

file(GLOB harnesses CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/judge/*)
qt_add_resources(marblewise_judge harnesses
    PREFIX /judge BASE ${PROJECT_SOURCE_DIR}/resources/judge FILES ${harnesses})
qt_add_resources(marblewise_judge traps
    PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${PROJECT_SOURCE_DIR}/resources/cases/traps.txt)
