#include "judge/program.h"

#include "judge/text.h"
#include "storage/files.h"
#include "words/problems.h"

#include <QRegularExpression>
#include <QStandardPaths>

namespace marblewise::judge {
namespace {

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

constexpr std::size_t kMostSourceBytes = 1 << 20;
constexpr auto kTimeToBuild = 120s;

/// A command line. Its first word lists the tools that will do, with `|` between them.
using Step = QStringList;

struct Language {
    QStringList endings;
    QString source;        ///< The name of the copy, by which the harness knows it.
    QStringList harnesses; ///< In resources/judge/.
    QString imports;       ///< Goes before the first line, so that line numbers hold.
    Step build;
    Step run;
};

QList<Language> languages() {
    return {
        {{"py"},
         "solution.py",
         {"harness.py"},
         {},
         {},
         {"python3|python", "-X", "utf8", "-B", "harness.py"}},
        {{"cpp", "cc", "cxx"},
         "solution.cpp",
         {"harness.cc"},
         {},
         {"c++|g++|clang++", "-std=c++20", "-O2", "-w", "-o", "solution", "harness.cc"},
         {"./solution"}},
        {{"java"},
         "Solution.java",
         {"Harness.java", "Pair.java"},
         "import java.util.*; import java.util.function.*; import java.util.regex.*; import "
         "java.util.stream.*; import java.math.*; import leetcode.*; ",
         {"javac", "-encoding", "UTF-8", "-nowarn", "-sourcepath", "none", "-d", ".",
          "Solution.java", "Harness.java", "Pair.java"},
         {"java", "-Xmx1g", "-Xss16m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-cp", ".",
          "Harness"}},
        {{"js"}, "solution.js", {"harness.cjs"}, {}, {}, {"node|nodejs", "harness.cjs"}},
    };
}

std::optional<Language> languageOf(const QString& file) {
    for (const Language& language : languages()) {
        if (language.endings.contains(QFileInfo{file}.suffix(), Qt::CaseInsensitive)) {
            return language;
        }
    }
    return std::nullopt;
}

Result<QStringList, QString> commandOf(Step step, const QTemporaryDir& folder) {
    if (step.first().startsWith(u"./")) {
        step.first() = folder.filePath(step.first());
        return step;
    }
    const QStringList tools = step.first().split(u'|');
    for (const QString& tool : tools) {
        if (const QString path = QStandardPaths::findExecutable(tool); !path.isEmpty()) {
            step.first() = path;
            return step;
        }
    }
    return Judge::tr("“%1” is needed for this file, and is not installed.").arg(tools.first());
}

QByteArray withImports(QByteArray source, const QString& imports) {
    // javac refuses a byte order mark, and every compiler does once imports stand before it.
    if (source.startsWith("\xEF\xBB\xBF")) {
        source.remove(0, 3);
    }
    if (imports.isEmpty()) {
        return source;
    }
    // The harness is in no package, and imports cannot come before such a line.
    const QRegularExpression package{uR"(^package\s[\w. ]+;)"_s,
                                     QRegularExpression::MultilineOption};
    return (imports + QString::fromUtf8(source).remove(package)).toUtf8();
}

std::optional<Problem> copyInto(const QTemporaryDir& folder, const QString& file,
                                const Language& language) {
    const auto source = storage::readFile(file, kMostSourceBytes);
    if (!source) {
        return source.error();
    }
    for (const QString& name : language.harnesses) {
        QFile harness{u":/judge/"_s + name};
        if (!harness.open(QIODevice::ReadOnly)) {
            throw std::logic_error{"a harness is missing"};
        }
        if (auto problem = storage::writeAtomically(folder.filePath(name), harness.readAll())) {
            return problem;
        }
    }
    return storage::writeAtomically(
        folder.filePath(language.source),
        withImports(QByteArray::fromStdString(*source), language.imports));
}

std::optional<QString> whyBuildFails(const Step& step, const QTemporaryDir& folder,
                                     const std::stop_token& stop) {
    constexpr qsizetype kMostLines = 12;
    const auto command = commandOf(step, folder);
    if (!command) {
        return command.error();
    }
    const Ending ending =
        runProcess({*command, folder.path()}, {}, {.patience = kTimeToBuild, .stop = stop});
    if (ending.kind == Ending::Kind::Exited && ending.code == 0) {
        return std::nullopt;
    }
    return ending.errors.isEmpty() ? Judge::tr("The compiler did not finish.")
                                   : ending.errors.split(u'\n').mid(0, kMostLines).join(u'\n');
}

} // namespace

QStringList sourceEndings() {
    QStringList endings;
    for (const Language& language : languages()) {
        endings += language.endings;
    }
    return endings;
}

std::optional<QString> whyNotSource(const QString& file) {
    if (!languageOf(file)) {
        return Judge::
            tr("“%1” is not named as Python, C++, Java or JavaScript: its ending is none of %2.")
                .arg(file, sourceEndings().join(u", "_s));
    }
    if (const auto type = storage::typeOfFile(file);
        storage::exists(file) && type != std::filesystem::file_type::regular) {
        return Judge::tr("“%1” is not a plain file.").arg(file);
    }
    const auto source = storage::readFile(file, kMostSourceBytes);
    return source ? std::nullopt : std::optional{words::describe(source.error())};
}

Result<Program, QString> prepare(const Submission& submission, const std::stop_token& stop) {
    if (!submission.command.isEmpty()) {
        return Program{{submission.command}};
    }
    if (auto refusal = whyNotSource(submission.file)) {
        return *refusal;
    }
    const Language language = *languageOf(submission.file);
    auto folder =
        std::make_unique<QTemporaryDir>(QDir::temp().absoluteFilePath(u"marblewise-judge"_s));
    if (!folder->isValid()) {
        return Judge::tr("No temporary folder could be made in “%1”: %2")
            .arg(QDir::tempPath(), folder->errorString());
    }
    if (const auto problem = copyInto(*folder, submission.file, language)) {
        return words::describe(*problem);
    }
    if (auto cause = language.build.isEmpty() ? std::nullopt
                                              : whyBuildFails(language.build, *folder, stop)) {
        return *cause;
    }
    const auto command = commandOf(language.run, *folder);
    if (!command) {
        return command.error();
    }
    return Program{{*command, folder->path(), true}, std::move(folder)};
}

} // namespace marblewise::judge
