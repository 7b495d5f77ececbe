marblewise_test(rules USES marblewise_sort)
marblewise_test(solver/solver OPTIMISED USES marblewise_sort)
marblewise_test(special OPTIMISED USES marblewise_sort)
