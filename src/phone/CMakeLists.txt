find_package(PkgConfig REQUIRED)
pkg_check_modules(PhoneLink REQUIRED IMPORTED_TARGET GLOBAL cpp-httplib qrcodegencpp)

marblewise_library(phone USES marblewise_open marblewise_picture)
target_link_libraries(marblewise_phone PRIVATE PkgConfig::PhoneLink Threads::Threads)
