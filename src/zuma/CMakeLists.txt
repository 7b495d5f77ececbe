marblewise_library(zuma USES marblewise_search
    PRECOMPILE <array>)
if(NOT MSVC)
    target_compile_options(marblewise_zuma PRIVATE $<$<CONFIG:Release>:-O3>)
endif()
