marblewise_test(explanations USES marblewise_zuma)
marblewise_test(rules USES marblewise_zuma)
marblewise_test(solver USES marblewise_zuma)
if(NOT MSVC)
    # This test spends its time in its own plain search.
    target_compile_options(zuma_solver_test PRIVATE -O1)
endif()
