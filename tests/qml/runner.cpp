#include "app/engine.h"
#include "app/job.h"
#include "words/language.h"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QFile>
#include <QImage>
#include <QMimeData>
#include <QProcess>
#include <QQmlContext>
#include <QQmlEngine>
#include <QQuickImageProvider>
#include <QQuickWindow>
#include <QSettings>
#include <QTemporaryDir>
#include <QWidget>
#include <QWindow>
#include <QtQml/qqmlextensionplugin.h>
#include <QtQuickTest/quicktest.h>

#include <csignal>
#include <ctime>

#include <sys/resource.h>

Q_IMPORT_QML_PLUGIN(MarblewisePlugin)
Q_IMPORT_QML_PLUGIN(Marblewise_ModelPlugin)

namespace {

/// Of the middle of a ball that fills the square.
QColor meanColourOf(const QImage& image, const QRectF& square) {
    const double rim = square.width() / 4;
    return image.copy(square.adjusted(rim, rim, -rim, -rim).toRect())
        .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
        .pixelColor(0, 0);
}

} // namespace

/// Sets the engine up as the program does, and lends the tests what QML cannot do, as `harness`.
class Harness : public QObject {
    Q_OBJECT

public:
    Q_INVOKABLE QString scratch(const QString& name) const { return m_home.filePath(name); }
    Q_INVOKABLE static QSize pictureSize(const QString& path) { return QImage{path}.size(); }
    /// The names of those balls, each a name, an art and a square, that the window does not show.
    Q_INVOKABLE QStringList ballsNotDrawn(QQuickWindow* window, const QVariantList& balls) const {
        constexpr int kTolerance = 60;
        const QImage shot = window->grabWindow();
        auto* provider = dynamic_cast<QQuickImageProvider*>(m_engine->imageProvider("ball"));
        QStringList missing;
        for (const QVariant& each : balls) {
            const QVariantMap ball = each.toMap();
            const QRectF square = ball["square"].toRectF();
            QSize size;
            const QImage art = provider->requestImage(QUrl{ball["art"].toString()}.path().sliced(1),
                                                      &size, square.size().toSize());
            const QColor wanted = meanColourOf(art, art.rect());
            const QColor found = meanColourOf(shot, square);
            if (std::abs(wanted.red() - found.red()) + std::abs(wanted.green() - found.green()) +
                    std::abs(wanted.blue() - found.blue()) >
                kTolerance) {
                missing += ball["name"].toString();
            }
        }
        return missing;
    }
    Q_INVOKABLE static QSize clipboardPictureSize() {
        return QApplication::clipboard()->image().size();
    }
    Q_INVOKABLE static QString clipboard() { return QApplication::clipboard()->text(); }
    Q_INVOKABLE static void copy(const QString& text) { QApplication::clipboard()->setText(text); }
    Q_INVOKABLE static QString contentOf(const QString& path) {
        QFile file{path};
        return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString{};
    }
    /// Drops the content of a file as data of that type.
    Q_INVOKABLE static void drop(QWindow* window, const QString& type, const QString& path) {
        QFile file{path};
        QMimeData data;
        data.setData(type, file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray{});
        QDragEnterEvent enter{QPoint{200, 200}, Qt::CopyAction, &data, Qt::LeftButton, {}};
        QDropEvent drop{{200, 200}, Qt::CopyAction, &data, Qt::LeftButton, {}};
        QCoreApplication::sendEvent(window, &enter);
        QCoreApplication::sendEvent(window, &drop);
    }
    /// While it is off, no file can grow, as on a full disk.
    Q_INVOKABLE static void setWritable(bool isWritable) {
        rlimit limit{};
        getrlimit(RLIMIT_FSIZE, &limit);
        limit.rlim_cur = isWritable ? limit.rlim_max : 0;
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    /// As the Finder does.
    Q_INVOKABLE static void sendFileToOpen(const QString& path) {
        QFileOpenEvent event{path};
        QCoreApplication::sendEvent(QCoreApplication::instance(), &event);
    }
    Q_INVOKABLE static void awaitWork() {
        marblewise::app::Job::awaitQueue(marblewise::app::Job::Queue::Awaited);
    }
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
        qputenv("XDG_CONFIG_HOME", scratch("config").toLocal8Bit());
        qputenv("XDG_DATA_HOME", scratch("data").toLocal8Bit());
        qputenv("XDG_CACHE_HOME", scratch("cache").toLocal8Bit());
        marblewise::words::installLanguage("en");
    }

    void qmlEngineAvailable(QQmlEngine* engine) {
        m_engine = engine;
        marblewise::app::prepare(*engine);
        engine->rootContext()->setContextProperty("harness", this);
    }

private:
    QTemporaryDir m_home;
    QQmlEngine* m_engine = nullptr;
};

int main(int argc, char* argv[]) {
    const QApplication application{argc, argv};
    Harness harness;
    return quick_test_main_with_setup(argc, argv, "marblewise", nullptr, &harness);
}

#include "runner.moc"
