marblewise_test(rules USES marblewise_sort)
marblewise_test(solver OPTIMISED USES marblewise_sort)
