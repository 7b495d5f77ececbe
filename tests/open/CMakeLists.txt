marblewise_test(pictures USES marblewise_open)
