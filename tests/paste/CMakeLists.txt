marblewise_test(moves_text USES marblewise_paste)
marblewise_test(reader USES marblewise_paste)
