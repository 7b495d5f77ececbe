marblewise_test(study USES marblewise_study)
