marblewise_library(sort USES marblewise_search
    PRECOMPILE <array>)
if(NOT MSVC)
    target_compile_options(marblewise_sort PRIVATE $<$<CONFIG:Release>:-O3>)
endif()
