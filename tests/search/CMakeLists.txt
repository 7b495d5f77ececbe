marblewise_test(budget USES marblewise_search)
marblewise_test(crew USES marblewise_search)
