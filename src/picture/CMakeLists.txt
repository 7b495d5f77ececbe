find_package(GIF 5.1 REQUIRED)
find_package(PNG 1.6 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(WebP REQUIRED IMPORTED_TARGET GLOBAL libwebp libwebpmux)

marblewise_library(picture USES marblewise_art marblewise_storage
    PRECOMPILE <QCoreApplication> <QPainter> <QPainterPath>)
target_link_libraries(marblewise_picture PRIVATE GIF::GIF PNG::PNG PkgConfig::WebP)

file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/phone/*)
qt_add_resources(marblewise_picture pages PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${pages}
    OUTPUT_TARGETS compiled_pages)
set_property(TARGET marblewise_picture PROPERTY MARBLEWISE_RESOURCES ${compiled_pages})
