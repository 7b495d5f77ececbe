find_package(PkgConfig REQUIRED)
pkg_check_modules(Exif REQUIRED IMPORTED_TARGET GLOBAL libexif)

marblewise_library(open USES marblewise_paste marblewise_vision Qt6::Gui)
target_link_libraries(marblewise_open PRIVATE PkgConfig::Exif)
