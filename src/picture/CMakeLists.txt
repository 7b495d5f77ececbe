find_package(PNG 1.6 REQUIRED)

marblewise_library(picture
    SOURCES ball_art.cpp caption.cpp export.cpp kinds.cpp layout.cpp move_list.cpp palette.cpp
            pdf_writer.cpp png_writer.cpp rack.cpp sheet_painter.cpp size_limits.cpp slide_folder.cpp slides.cpp
            sort_layout.cpp svg_writer.cpp tones.cpp tube_art.cpp typeset.cpp zuma_board.cpp
            zuma_layout.cpp zuma_rows.cpp
    USES marblewise_saves Qt6::Gui
    PRECOMPILE <QCoreApplication> <QPainter> <QPainterPath>)
target_link_libraries(marblewise_picture PRIVATE PNG::PNG)

# Animations.
find_package(GIF 5.1 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(WebP REQUIRED IMPORTED_TARGET GLOBAL libwebp libwebpmux)
target_sources(marblewise_picture PRIVATE
    animation.cpp camera.cpp colour_table.cpp film.cpp gif_encoder.cpp stage.cpp webp_encoder.cpp)
target_link_libraries(marblewise_picture PRIVATE GIF::GIF PkgConfig::WebP)
