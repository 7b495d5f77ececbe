set(CMAKE_AUTOMOC ON)

marblewise_library(app USES marblewise_judge marblewise_phone
    Qt6::Network Qt6::PrintSupport Qt6::Quick Qt6::QuickControls2 Qt6::Svg Qt6::Widgets
    PRECOMPILE <QAbstractListModel> <QGuiApplication> <QImage> <QQuickItem> <QThreadPool> <QTimer>)
qt_add_qml_module(marblewise_app
    URI Marblewise.Model VERSION 1.0
    RESOURCE_PREFIX /qt/qml OUTPUT_DIRECTORY ${QT_QML_OUTPUT_DIRECTORY}/Marblewise/Model
    DEPENDENCIES QtQuick)
# The generated type registration includes the headers by their bare names.
target_include_directories(marblewise_app PRIVATE . advice board files phone play sort study zuma ../art ../words)
# Nothing here is hot, and the generated code takes long to optimise.
if(NOT MSVC)
    target_compile_options(marblewise_app PRIVATE $<$<CONFIG:Release>:-O1>)
endif()

file(GLOB assets CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/resources/icons/*.svg ${PROJECT_SOURCE_DIR}/resources/sounds/*)
qt_add_resources(marblewise_app assets PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${assets})

qt_add_executable(marblewise WIN32 MACOSX_BUNDLE main.cpp)
set_property(TARGET marblewise PROPERTY MACOSX_BUNDLE_INFO_PLIST ${PROJECT_SOURCE_DIR}/packaging/macos/Info.plist.in)
target_link_libraries(marblewise PRIVATE marblewise_app marblewise_appplugin marblewise_qmlplugin)
