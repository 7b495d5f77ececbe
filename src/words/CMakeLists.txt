marblewise_library(words USES marblewise_study Qt6::Core)

set_target_properties(marblewise_words PROPERTIES AUTOMOC ON)
qt_extract_metatypes(marblewise_words)

find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_lrelease(marblewise_words
    TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(marblewise_words translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
