marblewise_test(balls USES marblewise_art Qt6::Svg)
