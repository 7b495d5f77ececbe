find_path(Boost_INCLUDE_DIRS boost/beast/http/parser.hpp REQUIRED) # Headers only.

marblewise_library(phone USES marblewise_open marblewise_picture Qt6::Network)
target_include_directories(marblewise_phone SYSTEM PRIVATE ${Boost_INCLUDE_DIRS})

# conda-forge has no qrcodegen. OpenCV's encoder would bring its neural networks along on Debian.
find_package(PkgConfig REQUIRED)
pkg_check_modules(QrCodeGen QUIET IMPORTED_TARGET GLOBAL qrcodegencpp)
if(QrCodeGen_FOUND)
    target_link_libraries(marblewise_phone PRIVATE PkgConfig::QrCodeGen)
    target_compile_definitions(marblewise_phone PRIVATE MARBLEWISE_QRCODEGEN)
else()
    find_package(OpenCV REQUIRED COMPONENTS objdetect)
    target_link_libraries(marblewise_phone PRIVATE opencv_objdetect)
endif()
