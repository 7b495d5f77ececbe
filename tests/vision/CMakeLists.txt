marblewise_test(screenshot SOURCES painter.cpp USES marblewise_open)
