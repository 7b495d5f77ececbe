marblewise_test(balls USES marblewise_picture Qt6::Svg)
marblewise_test(export USES marblewise_picture)
marblewise_test(sort_sheet USES marblewise_picture)
marblewise_test(animation USES marblewise_picture)
