marblewise_test(reader USES marblewise_formats)
