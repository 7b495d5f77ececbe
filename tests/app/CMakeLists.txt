marblewise_test(game USES marblewise_app)
marblewise_test(workspace USES marblewise_app)
marblewise_test(file_chooser USES marblewise_app)
