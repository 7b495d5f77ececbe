#pragma once

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

#include <functional>

namespace marblewise::tests {

/// The real marblewise-cli, in English and with no display.
class Program : public QProcess {
public:
    static constexpr int kPatience = 120'000;

    explicit Program(const QStringList& arguments, const QString& outputFile = {},
                     [[maybe_unused]] const std::function<void()>& inChild = {}) {
#ifdef Q_OS_UNIX
        setChildProcessModifier(inChild);
#endif
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
            environment.remove(name);
        }
        environment.insert("LANGUAGE", "en");
        setProcessEnvironment(environment);
        setStandardOutputFile(outputFile);
        start(MARBLEWISE_CLI, arguments);
    }

    /// Empty if none comes.
    QJsonObject nextReply() {
        while (!canReadLine() && waitForReadyRead(kPatience)) {
        }
        return QJsonDocument::fromJson(readLine()).object();
    }

    /// -1 after a crash or a hang.
    int status() {
        const bool ended = state() == NotRunning || waitForFinished(kPatience);
        return ended && exitStatus() == NormalExit ? exitCode() : -1;
    }
};

struct Run {
    int status;
    QString output;
    QString errors;

    QList<QJsonObject> replies() const {
        QList<QJsonObject> objects;
        for (const QString& line : output.split('\n', Qt::SkipEmptyParts)) {
            objects += QJsonDocument::fromJson(line.toUtf8()).object();
        }
        return objects;
    }

    /// One text field of every reply.
    QStringList column(const QString& name) const {
        QStringList texts;
        for (const QJsonObject& reply : replies()) {
            texts += reply[name].toString();
        }
        return texts;
    }
};

inline Run run(const QStringList& arguments, const QByteArray& input = {},
               const std::function<void()>& inChild = {}) {
    Program program{arguments, {}, inChild};
    program.write(input);
    program.closeWriteChannel();
    return {program.status(), program.readAllStandardOutput(), program.readAllStandardError()};
}

} // namespace marblewise::tests
