marblewise_test(budget USES marblewise_search)
