marblewise_test(saved_game USES marblewise_open)
marblewise_test(moves_text USES marblewise_saves)
marblewise_test(pictures USES marblewise_open)
