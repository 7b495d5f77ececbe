marblewise_test(puzzle USES marblewise_puzzle)
marblewise_test(hidden USES marblewise_puzzle)
marblewise_test(advice USES marblewise_puzzle)
marblewise_test(generator USES marblewise_puzzle)
