#include "app/engine.h"
#include "app/workspace.h"
#include "words/language.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QIcon>
#include <QQmlApplicationEngine>
#include <QtQml/qqmlextensionplugin.h>

Q_IMPORT_QML_PLUGIN(MarblewisePlugin)
Q_IMPORT_QML_PLUGIN(Marblewise_ModelPlugin)

int main(int argc, char* argv[]) {
    using namespace Qt::StringLiterals;
    using namespace marblewise;

    const QApplication application{argc, argv};
    QCoreApplication::setOrganizationName(u"marblewise"_s);
    QCoreApplication::setApplicationName(u"marblewise"_s);
    QCoreApplication::setApplicationVersion(QStringLiteral(MARBLEWISE_VERSION));
    QGuiApplication::setDesktopFileName(u"org.marblewise.Marblewise"_s);
    QGuiApplication::setWindowIcon(QIcon{u":/icons/marblewise.svg"_s});
    words::installLanguage(app::Preferences{}.language);

    QCommandLineParser parser;
    parser.setApplicationDescription(
        QCoreApplication::translate("main", "Play and solve Zuma and Ball Sort puzzles."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        u"puzzle"_s,
        QCoreApplication::translate("main", "A puzzle such as zuma:RRBB/RB, or a file."),
        u"[PUZZLE | FILE]"_s);
    parser.process(application);

    QQmlApplicationEngine engine;
    app::prepare(engine);
    engine.load(QUrl{u"qrc:/qt/qml/Marblewise/Main.qml"_s});
    if (engine.rootObjects().isEmpty()) {
        return 1;
    }
    if (const QStringList arguments = parser.positionalArguments(); !arguments.isEmpty()) {
        app::workspaceOf(engine).opener()->openArguments(arguments);
    }
    return QApplication::exec();
}
