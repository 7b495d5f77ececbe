#include "judge/case_files.h"

#include "judge/text.h"
#include "storage/files.h"
#include "words/problems.h"

namespace marblewise::judge {

using namespace Qt::StringLiterals;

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
    for (const auto& [puzzle, label] : cases) {
        const QString stem =
            folder + u'/' + QString::number(files.size() / 2 + 1).rightJustified(digits, u'0');
        files.emplace_back(stem + u".in"_s, inputOf(puzzle.opening, form));
        files.emplace_back(stem + u".out"_s, std::to_string(puzzle.answer) + '\n');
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
    for (const auto& [path, content] : files) {
        if (const auto problem = storage::writeAtomically(path, QByteArrayView{content})) {
            return words::describe(*problem);
        }
    }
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
