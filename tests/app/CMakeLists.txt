marblewise_test(game USES marblewise_app)
