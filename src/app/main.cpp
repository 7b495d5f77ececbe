#include "app/engine.h"
#include "app/termination.h"
#include "app/workspace.h"
#include "storage/file_names.h"
#include "storage/scratch.h"
#include "storage/settings.h"
#include "words/language.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QIcon>
#include <QQmlApplicationEngine>
#include <QQmlExtensionPlugin>

#include <cstdio>
#include <cstdlib>

Q_IMPORT_QML_PLUGIN(MarblewisePlugin)
Q_IMPORT_QML_PLUGIN(Marblewise_ModelPlugin)

namespace {

using namespace Qt::StringLiterals;
using namespace marblewise;

/// Gives the operands. Ends the program after --help, --version or an unknown option.
QStringList parse(const QStringList& arguments) {
    words::installLanguage(storage::loadSettings().value(u"language"_s).toString());
    QCommandLineParser parser;
    parser.setApplicationDescription(
        QCoreApplication::translate("main", "Play and solve Zuma and Ball Sort puzzles."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        u"puzzle"_s,
        QCoreApplication::translate("main", "A puzzle such as zuma:RRBB/RB, or a file."),
        u"[PUZZLE | FILE]"_s);
    parser.process(QStringList{QCoreApplication::applicationName()} + arguments);
    return parser.positionalArguments();
}

void answerWithoutDisplay(int argc, char** argv) {
    const QStringList questions{u"-h"_s, u"--help"_s, u"--help-all"_s, u"-v"_s, u"--version"_s};
    for (const QString& argument : storage::argumentsOf(argc, argv)) {
        if (questions.contains(argument)) {
            const QCoreApplication application{argc, argv};
            parse({argument});
        }
    }
}

/// Qt aborts where it finds no display, so a start over SSH would end as a crash with a core dump.
/// It offers no way to ask beforehand.
void exitOnFatalMessage(QtMsgType type, const QMessageLogContext& /*place*/, const QString& text) {
    std::fprintf(stderr, "%s\n", qPrintable(text));
    if (type == QtFatalMsg) {
        std::_Exit(1);
    }
}

} // namespace

int main(int argc, char* argv[]) {
    QCoreApplication::setOrganizationName(u"marblewise"_s);
    QCoreApplication::setApplicationName(u"marblewise"_s);
    QCoreApplication::setApplicationVersion(QStringLiteral(MARBLEWISE_VERSION));
    answerWithoutDisplay(argc, argv);

    QGuiApplication::setDesktopFileName(u"org.marblewise.Marblewise"_s);
    const QtMessageHandler usualHandler = qInstallMessageHandler(exitOnFatalMessage);
    const QApplication application{argc, argv}; // Takes its own options out of them.
    qInstallMessageHandler(usualHandler);
    QGuiApplication::setWindowIcon(QIcon{u":/icons/marblewise.svg"_s});
    app::endInOrderOnSignals();
    const QStringList operands = parse(storage::argumentsOf(argc, argv));

    storage::Scratch::cleanUpOnTerminate();

    QQmlApplicationEngine engine;
    app::prepare(engine);
    engine.load(QUrl{u"qrc:/qt/qml/Marblewise/Main.qml"_s});
    if (engine.rootObjects().isEmpty()) {
        return 1;
    }
    if (!operands.isEmpty()) {
        app::workspaceOf(engine).opener()->openArguments(operands);
    }
    return QApplication::exec();
}
