marblewise_test(words USES marblewise_words)
