marblewise_test(rules USES marblewise_sort)
marblewise_test(solver USES marblewise_sort)
if(NOT MSVC)
    # This test spends its time in its own plain search.
    target_compile_options(sort_solver_test PRIVATE -O1)
endif()
