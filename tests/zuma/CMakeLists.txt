marblewise_test(explain/explanations USES marblewise_zuma)
marblewise_test(rules USES marblewise_zuma)
marblewise_test(solver/solver OPTIMISED USES marblewise_zuma)
