add_library(test_painters STATIC painter.cpp peg_painter.cpp readings.cpp screen_painter.cpp)
target_include_directories(test_painters PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(test_painters PUBLIC marblewise_open)

marblewise_test(doubts USES test_painters)
marblewise_test(marked_rows USES test_painters)
marblewise_test(screenshot USES test_painters)
