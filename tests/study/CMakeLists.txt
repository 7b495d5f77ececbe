marblewise_test(study USES marblewise_study)
marblewise_test(search_tree USES marblewise_study)
