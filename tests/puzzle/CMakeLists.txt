marblewise_test(puzzle USES marblewise_puzzle)
