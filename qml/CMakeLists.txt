file(GLOB_RECURSE views CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.qml)
set_source_files_properties(Theme.qml PROPERTIES QT_QML_SINGLETON_TYPE ON)

qt_add_library(marblewise_qml STATIC)
set_target_properties(marblewise_qml PROPERTIES AUTOMOC ON)
qt_add_qml_module(marblewise_qml
    URI Marblewise VERSION 1.0
    RESOURCE_PREFIX /qt/qml OUTPUT_DIRECTORY ${QT_QML_OUTPUT_DIRECTORY}/Marblewise
    IMPORTS Marblewise.Model
    # Qt keeps the bytecode on disk after the first start; compiling it here would double the build.
    NO_CACHEGEN
    QML_FILES ${views})
target_link_libraries(marblewise_qml PRIVATE Qt6::Quick)
add_dependencies(marblewise_qml_qmllint marblewise_app)
