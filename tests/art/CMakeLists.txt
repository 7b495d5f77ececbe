marblewise_test(balls USES marblewise_art Qt6::Svg)
marblewise_test(motion USES marblewise_art)
marblewise_test(track USES marblewise_art)
