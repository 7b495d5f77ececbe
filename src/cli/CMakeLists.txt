add_executable(marblewise-cli
    answer.cpp arguments.cpp batch.cpp check_command.cpp console.cpp explanation.cpp
    export_command.cpp generate_command.cpp
    input.cpp json.cpp line_reader.cpp main.cpp platform.cpp progress.cpp read_command.cpp
    solve_command.cpp sort_steps.cpp zuma_steps.cpp)
target_link_libraries(marblewise-cli PRIVATE marblewise_open marblewise_picture)
target_precompile_headers(marblewise-cli PRIVATE
    ${MARBLEWISE_STANDARD_HEADERS} <QCommandLineParser> <QCoreApplication> <QDir> <thread>)
