marblewise_test(reader USES marblewise_formats)
marblewise_test(levels USES marblewise_saves)
