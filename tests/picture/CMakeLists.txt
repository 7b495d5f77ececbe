marblewise_test(export USES marblewise_picture)
marblewise_test(sheet/sort_sheet USES marblewise_picture)
marblewise_test(animation/animation USES marblewise_picture)
marblewise_test(sheet/stills USES marblewise_picture)
