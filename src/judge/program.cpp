#include "judge/program.h"

#include "judge/text.h"
#include "storage/files.h"
#include "storage/text.h"
#include "words/problems.h"

#include <QRegularExpression>
#include <QStandardPaths>

namespace marblewise::judge {
namespace {

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

constexpr std::size_t kMostSourceBytes = 1 << 20;
constexpr auto kTimeToBuild = 120s;

/// Empty if none of them is installed.
QString toolAmong(const QString& names) {
    for (const QString& name : names.split(u'|')) {
        if (const QString path = QStandardPaths::findExecutable(name); !path.isEmpty()) {
            return path;
        }
    }
    return {};
}

std::optional<QString> whyNotSource(const Submission& submission) {
    using enum std::filesystem::file_type;
    std::error_code ignored;
    const auto type = storage::typeOfFile(submission.file);
    // It could lead to another's work, or to a file of the teacher's.
    if (!submission.folder.isEmpty() && is_symlink(storage::nativePath(submission.file), ignored)) {
        return Judge::tr("It is a link, and links in a folder are not followed.");
    }
    if (type != regular) {
        return type == directory ? Judge::tr("The folder is empty, or cannot be read.")
                                 : Judge::tr("It is not a plain file.");
    }
    const Language* language = languageOf(submission.file);
    if (language == nullptr) {
        return Judge::tr("Its ending is none of %1.").arg(sourceEndings().join(u", "_s));
    }
    for (const QString& tools : {language->build.value(0), language->run[0]}) {
        if (!tools.isEmpty() && !tools.startsWith(u'@') && toolAmong(tools).isEmpty()) {
            return Judge::tr("“%1” is needed for this file, and is not installed.")
                .arg(tools.section(u'|', 0, 0));
        }
    }
    return std::nullopt;
}

std::optional<Problem> copyInto(const QTemporaryDir& folder, const QString& file,
                                const Language& language) {
    const auto bytes = storage::readFile(file, kMostSourceBytes);
    if (!bytes) {
        return bytes.error();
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
    QString source = storage::textOfBytes(*bytes);
    for (const auto& [pattern, replacement] : language.rewrites) {
        source.replace(QRegularExpression{pattern}, replacement);
    }
    return storage::writeAtomically(folder.filePath(language.source), source.toUtf8());
}

Launch launchOf(Step step, const QTemporaryDir& folder, const Submission& submission,
                Isolation isolation) {
    const QString tool = step[0].startsWith(u'@') ? QString{} : toolAmong(step[0]);
    step.replaceInStrings(QRegularExpression{u"^@"_s}, folder.path());
    step[0] = tool.isEmpty() ? step[0] : tool;
    const Sandbox sandbox{
        .tools = {tool},
        .readable = {folder.path()},
        .hidden = {submission.folder.isEmpty() ? submission.file : submission.folder}};
    return {step, folder.path(),
            isolation == Isolation::Sandbox ? std::optional{sandbox} : std::nullopt};
}

std::optional<Refusal> build(Launch launch, const Language& language, const std::stop_token& stop) {
    constexpr qsizetype kMostLines = 12;
    if (launch.sandbox) {
        launch.sandbox->writable = launch.sandbox->workingFolder = launch.folder;
    }
    Ending ending;
    for (const QString& option : launch.command[1].split(u'|')) {
        launch.command[1] = option;
        ending = runProcess(launch, {}, {.patience = kTimeToBuild, .stop = stop});
        if (ending.kind == Ending::Kind::Exited && ending.code == 0) {
            return std::nullopt;
        }
        if (!ending.errors.section(u'\n', 0, 0).contains(option)) {
            break;
        }
    }
    return missingLibraryIn(ending.errors, &language)
        .value_or(
            Refusal{Verdict::BuildFailed, ending.errors.isEmpty()
                                              ? Judge::tr("The compiler did not finish.")
                                              : ending.errors.section(u'\n', 0, kMostLines - 1)});
}

/// It sees its working folder and the files that it names, but never the whole home folder.
Result<Program, Refusal> programOf(QStringList command, Isolation isolation) {
    const QString tool =
        command[0].contains(u'/')
            ? QStandardPaths::findExecutable(QFileInfo{command[0]}.absoluteFilePath())
            : toolAmong(command[0]);
    if (tool.isEmpty()) {
        return Refusal{
            Verdict::BuildFailed,
            Judge::tr("“%1” cannot be started: there is no such program.").arg(command[0])};
    }
    Sandbox sandbox{.tools = {tool}, .workingFolder = QDir::currentPath()};
    for (const Language& language : languages()) { // A script may call any of them.
        sandbox.tools << toolAmong(language.build.value(0)) << toolAmong(language.run[0]);
    }
    for (const QString& word : command + QStringList{u"."_s}) {
        const QFileInfo named{word.startsWith(u'-') ? word.section(u'=', 1) : word};
        if ((named.isFile() || named.isDir()) && !holdsHome(named.filePath()) &&
            !QStringList{"/tmp", "/dev", "/proc"}.contains(named.canonicalFilePath())) {
            sandbox.readable += QDir::cleanPath(named.absoluteFilePath());
        }
    }
    return Program{
        {command, {}, isolation == Isolation::Sandbox ? std::optional{sandbox} : std::nullopt}};
}

} // namespace

std::optional<Refusal> missingLibraryIn(const QString& errors, const Language* language) {
    const QString name =
        language == nullptr
            ? QString{}
            : QRegularExpression{language->missingLibrary}.match(errors).captured(1);
    return name.isEmpty()
               ? std::nullopt
               : std::optional{Refusal{
                     Verdict::NotJudged,
                     Judge::tr("It needs the library “%1”, which is not installed.").arg(name)}};
}

Result<Program, Refusal> prepare(const Submission& submission, Isolation isolation,
                                 const std::stop_token& stop) {
    if (!submission.command.isEmpty()) {
        return programOf(submission.command, isolation);
    }
    if (auto cause = whyNotSource(submission)) {
        return Refusal{Verdict::NotJudged, *cause};
    }
    const Language& language = *languageOf(submission.file);
    auto folder =
        std::make_unique<QTemporaryDir>(QDir::temp().absoluteFilePath(u"marblewise-judge"_s));
    if (!folder->isValid()) {
        return Refusal{Verdict::NotJudged,
                       Judge::tr("No temporary folder could be made in “%1”: %2")
                           .arg(QDir::tempPath(), folder->errorString())};
    }
    if (const auto problem = copyInto(*folder, submission.file, language)) {
        return Refusal{Verdict::NotJudged, words::describe(*problem)};
    }
    if (auto refusal =
            language.build.isEmpty()
                ? std::nullopt
                : build(launchOf(language.build, *folder, submission, isolation), language, stop)) {
        return *refusal;
    }
    Launch launch = launchOf(language.run, *folder, submission, isolation);
    return Program{std::move(launch), &language, std::move(folder)};
}

} // namespace marblewise::judge
