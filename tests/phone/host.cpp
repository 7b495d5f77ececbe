// The window's models without a window, listening on loopback. It prints the link's address, draws
// each LEVEL argument as NUMBER.png, and opens and solves each line that it is given.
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
    for (int number = 1; number < QGuiApplication::arguments().size(); ++number) {
        storage::writeAtomically(
            QString::number(number) + ".png",
            tests::screenshotOf(QGuiApplication::arguments()[number].toStdString(), {3, 4}));
    }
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
        workspace.sort()->load(puzzle::History{{*puzzle::parsePosition(line)}});
        workspace.sort()->solve();
    });
    return QGuiApplication::exec();
}
