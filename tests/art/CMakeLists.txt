marblewise_test(balls USES marblewise_art Qt6::Svg)
marblewise_test(motion USES marblewise_art)
