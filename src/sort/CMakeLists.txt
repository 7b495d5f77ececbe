marblewise_library(sort
    SOURCES arena.cpp beam.cpp best_first.cpp catalogue.cpp counts.cpp dig_space.cpp estimate.cpp
            extra_tubes.cpp findings.cpp home_space.cpp node_store.cpp notation.cpp pour_space.cpp
            generator.cpp hidden.cpp reveal.cpp rules.cpp solver.cpp
    USES marblewise_search
    PRECOMPILE <array>)
if(NOT MSVC)
    target_compile_options(marblewise_sort PRIVATE $<$<CONFIG:Release>:-O3>)
endif()
