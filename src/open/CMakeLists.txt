find_package(PkgConfig REQUIRED)
pkg_check_modules(Exif REQUIRED IMPORTED_TARGET GLOBAL libexif)

marblewise_library(open
    SOURCES image_formats.cpp images.cpp open.cpp source.cpp
    USES marblewise_saves marblewise_vision Qt6::Gui)
target_link_libraries(marblewise_open PRIVATE PkgConfig::Exif)
