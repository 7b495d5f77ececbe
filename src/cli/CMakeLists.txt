marblewise_library(cli USES marblewise_judge marblewise_open marblewise_picture
    PRECOMPILE <QCommandLineParser> <QCoreApplication> <QDir> <thread>)
add_executable(marblewise-cli main.cpp)
target_link_libraries(marblewise-cli PRIVATE marblewise_cli)
