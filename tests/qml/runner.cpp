#include "app/engine.h"
#include "words/language.h"

#include <QApplication>
#include <QClipboard>
#include <QImage>
#include <QProcess>
#include <QQmlContext>
#include <QQmlEngine>
#include <QSettings>
#include <QTemporaryDir>
#include <QWidget>
#include <QtQml/qqmlextensionplugin.h>
#include <QtQuickTest/quicktest.h>

#include <ctime>

Q_IMPORT_QML_PLUGIN(MarblewisePlugin)
Q_IMPORT_QML_PLUGIN(Marblewise_ModelPlugin)

/// Sets the engine up as the program does, and lends the tests what QML cannot do, as `harness`.
class Harness : public QObject {
    Q_OBJECT

public:
    Q_INVOKABLE QString scratch(const QString& name) const { return m_home.filePath(name); }
    Q_INVOKABLE static QSize pictureSize(const QString& path) { return QImage{path}.size(); }
    Q_INVOKABLE static QString clipboard() { return QApplication::clipboard()->text(); }
    Q_INVOKABLE static void copy(const QString& text) { QApplication::clipboard()->setText(text); }
    Q_INVOKABLE static bool asksForAFile() { return QApplication::activeWindow() != nullptr; }
    Q_INVOKABLE static bool closeFileDialogs() {
        QWidget* dialog = QApplication::activeModalWidget();
        return dialog != nullptr && dialog->close();
    }
    Q_INVOKABLE static QString environment(const QString& name) {
        return qEnvironmentVariable(qPrintable(name));
    }
    Q_INVOKABLE static double threadMilliseconds() {
#ifdef CLOCK_THREAD_CPUTIME_ID
        timespec spent{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &spent);
        return static_cast<double>(spent.tv_sec) * 1e3 + static_cast<double>(spent.tv_nsec) / 1e6;
#else
        return 1e3 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
#endif
    }
    Q_INVOKABLE static int xdotool(const QStringList& arguments) {
        return QProcess::execute("xdotool", arguments);
    }

public Q_SLOTS:
    void applicationAvailable() const {
        QCoreApplication::setOrganizationName("marblewise");
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, scratch("config"));
        qputenv("XDG_DATA_HOME", scratch("data").toLocal8Bit());
        qputenv("XDG_CACHE_HOME", scratch("cache").toLocal8Bit());
        marblewise::words::installLanguage("en");
    }

    void qmlEngineAvailable(QQmlEngine* engine) {
        marblewise::app::prepare(*engine);
        engine->rootContext()->setContextProperty("harness", this);
    }

private:
    QTemporaryDir m_home;
};

int main(int argc, char* argv[]) {
    const QApplication application{argc, argv};
    Harness harness;
    return quick_test_main_with_setup(argc, argv, "marblewise", nullptr, &harness);
}

#include "runner.moc"
