marblewise_test(explanations USES marblewise_zuma)
marblewise_test(rules USES marblewise_zuma)
marblewise_test(solver OPTIMISED USES marblewise_zuma)
