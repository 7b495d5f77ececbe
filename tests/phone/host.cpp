// The window's models without a window, listening on loopback. It prints the link's address. It
// then draws each line "FILE LEVEL" that it is given, opens and solves any other, and says "done".
#include "app/workspace.h"
#include "storage/files.h"
#include "support/drawn_level.h"
#include "words/language.h"

#include <QGuiApplication>
#include <QSocketNotifier>

#include <iostream>

using namespace marblewise;

int main(int argc, char* argv[]) {
    const QGuiApplication application{argc, argv};
    words::installLanguage("en");
    app::Workspace workspace;
    workspace.phone()->start("127.0.0.1");
    std::cout << workspace.phone()->url().toStdString() << '\n' << std::flush;
    const QSocketNotifier input{0, QSocketNotifier::Read};
    QObject::connect(&input, &QSocketNotifier::activated, [&] {
        std::string line;
        if (!std::getline(std::cin, line)) {
            QGuiApplication::quit();
            return;
        }
        if (const std::size_t space = line.find(' '); space != std::string::npos) {
            storage::writeAtomically(QString::fromStdString(line.substr(0, space)),
                                     tests::screenshotOf(line.substr(space + 1), {}));
        } else {
            workspace.setGame(workspace.sort());
            workspace.sort()->load(puzzle::History{{*puzzle::parsePosition(line)}});
            workspace.sort()->solve();
        }
        std::cout << "done\n" << std::flush;
    });
    return QGuiApplication::exec();
}
