marblewise_test(play/game USES marblewise_app)
marblewise_test(workspace USES marblewise_app)
marblewise_test(files/file_chooser USES marblewise_app)
