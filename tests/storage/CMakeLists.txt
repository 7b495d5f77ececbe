marblewise_test(levels USES marblewise_storage)
marblewise_test(saved_game USES marblewise_open)
