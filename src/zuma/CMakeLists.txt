marblewise_library(zuma
    SOURCES board.cpp bound_memo.cpp forest.cpp hand_fronts.cpp move_search.cpp notation.cpp
            order.cpp parse.cpp prices.cpp rules.cpp solver.cpp span_bound.cpp span_table.cpp
            best_line.cpp extra_balls.cpp labels.cpp shortcuts.cpp why_not.cpp
            generator.cpp test_cases.cpp traits.cpp
    USES marblewise_search
    PRECOMPILE <array>)
if(NOT MSVC)
    target_compile_options(marblewise_zuma PRIVATE $<$<CONFIG:Release>:-O3>)
endif()
