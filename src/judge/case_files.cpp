#include "judge/case_files.h"

#include "judge/text.h"
#include "storage/files.h"
#include "words/problems.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace marblewise::judge {
namespace {

using namespace Qt::StringLiterals;

/// A case's files have no room for a signature, so this file lists what was written.
constexpr QStringView kCaseRecord = u"/.marblewise-cases";

QString recordOfCase(const QString& number, const std::string& input, const std::string& answer) {
    const QByteArray sum = QCryptographicHash::hash(QByteArray::fromStdString(input + answer),
                                                    QCryptographicHash::Sha256);
    return number + u' ' + QString::fromLatin1(sum.toHex()) + u'\n';
}

/// Empty for what is no plain file, since a pipe would block.
std::string smallFileAt(const QString& path) {
    constexpr std::size_t kMostBytes = 1 << 20;
    const auto bytes =
        storage::whyNotReplaceable(path) ? Problem{} : storage::readFile(path, kMostBytes);
    return bytes ? *bytes : std::string{};
}

/// Removes the cases of the old record that the new one lacks, unless they have been changed.
void removeSurplus(const QString& folder, const QString& oldRecord, const QString& newRecord) {
    for (const auto& line : QRegularExpression{uR"((\d+) \w+\n)"_s}.globalMatch(oldRecord)) {
        const QString stem = folder + u'/' + line.captured(1);
        if (!(u'\n' + newRecord).contains(u'\n' + line.captured()) &&
            line.captured() == recordOfCase(line.captured(1), smallFileAt(stem + u".in"_s),
                                            smallFileAt(stem + u".out"_s))) {
            std::error_code ignored;
            std::filesystem::remove(storage::nativePath(stem + u".in"_s), ignored);
            std::filesystem::remove(storage::nativePath(stem + u".out"_s), ignored);
        }
    }
}

} // namespace

std::string inputOf(const zuma::Position& puzzle, CaseForm form) {
    const std::string row = symbolsOf(puzzle.row);
    const std::string hand = symbolsOf(puzzle.hand);
    return form == CaseForm::Plain ? row + ' ' + hand + '\n' : '"' + row + "\"\n\"" + hand + "\"\n";
}

std::optional<QString> writeCaseFiles(const QString& folder,
                                      const std::vector<zuma::TestCase>& cases, CaseForm form,
                                      bool mayReplace) {
    const qsizetype digits = std::max<qsizetype>(2, QString::number(cases.size()).size());
    std::vector<std::pair<QString, std::string>> files;
    QString record;
    for (const auto& [puzzle, label] : cases) {
        const QString number = QString::number(files.size() / 2 + 1).rightJustified(digits, u'0');
        const std::string input = inputOf(puzzle.opening, form);
        const std::string answer = std::to_string(puzzle.answer) + '\n';
        files.emplace_back(folder + u'/' + number + u".in"_s, input);
        files.emplace_back(folder + u'/' + number + u".out"_s, answer);
        record += recordOfCase(number, input, answer);
    }
    for (const auto& [path, content] : files) {
        if (const auto problem = storage::whyNotReplaceable(path)) {
            return words::describe(*problem);
        }
        if (!mayReplace && storage::exists(path)) {
            return Judge::tr("“%1” exists, so no case was written.").arg(path);
        }
    }
    std::error_code error;
    if (create_directories(storage::nativePath(folder), error); error) {
        return words::describe(storage::cannotWrite(folder, error));
    }
    const QString recordPath = folder + kCaseRecord.toString();
    const QString oldRecord = QString::fromStdString(mayReplace ? smallFileAt(recordPath) : "");
    files.emplace_back(recordPath, record.toStdString());
    for (const auto& [path, content] : files) {
        if (const auto problem = storage::writeAtomically(path, QByteArrayView{content})) {
            return words::describe(*problem);
        }
    }
    removeSurplus(folder, oldRecord, record);
    return std::nullopt;
}

QString newsOfCaseFiles(const QString& folder, std::size_t cases) {
    return Judge::tr("Cases written to “%1”: %2.").arg(folder, QString::number(cases));
}

QString shortfallOf(const zuma::TestPlan& plan, const std::vector<zuma::TestCase>& cases) {
    QStringList kinds;
    for (const std::string_view label : labelsOf(plan)) {
        if (std::ranges::count(cases, label, &zuma::TestCase::label) < plan.perKind) {
            kinds += QString::fromUtf8(label);
        }
    }
    return kinds.isEmpty() ? QString{}
                           : Judge::tr("At this size, fewer cases or none were found of: %1.")
                                 .arg(kinds.join(u", "_s));
}

} // namespace marblewise::judge
