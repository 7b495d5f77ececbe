#include "judge/runner.h"

#include "base/text.h"
#include "judge/case_files.h"
#include "judge/text.h"
#include "zuma/notation.h"

#include <QLocale>

#include <cstring>

namespace marblewise::judge {
namespace {

using Kind = Ending::Kind;

constexpr std::size_t kFirstBatch = 4;
constexpr std::size_t kLargestBatch = 1024;
constexpr std::size_t kGrowth = 4;
/// Loading a runtime is not the program's fault.
constexpr std::chrono::seconds kTimeToStart{5};

QByteArray inputOf(std::span<const Case> cases) {
    std::string lines;
    for (const Case& each : cases) {
        lines += judge::inputOf(each.puzzle, CaseForm::Plain);
    }
    return QByteArray::fromStdString(lines);
}

std::optional<int> numberIn(const QByteArray& text) {
    bool isNumber = false;
    const int number = text.toInt(&isNumber);
    return isNumber ? std::optional{number} : std::nullopt;
}

Attempt answered(const Case& asked, const QByteArray& text) {
    const auto got = numberIn(text);
    return {asked, got == asked.expected ? Verdict::Accepted : Verdict::WrongAnswer, got,
            got ? QString{}
                : Judge::tr("It gave “%1”, which is not a whole number of moves.")
                      .arg(plainText(text))};
}

/// What follows the word, if the line is the harness's and has it.
std::optional<QByteArray> harnessSays(const QByteArray& line, QByteArrayView word) {
    if (!line.startsWith(kHarnessPrefix) ||
        !QByteArrayView{line}.sliced(kHarnessPrefix.size()).startsWith(word)) {
        return std::nullopt;
    }
    return line.mid(kHarnessPrefix.size() + word.size()).trimmed();
}

/// Nothing for a line that the program printed for its author.
std::optional<Attempt> attemptIn(const QByteArray& line, const Case& asked, bool hasHarness) {
    if (!hasHarness) {
        const bool isNumber = numberIn(line) || (line.size() > 9 && line.toLongLong() != 0);
        return isNumber ? std::optional{answered(asked, line)} : std::nullopt;
    }
    if (const auto error = harnessSays(line, "error")) {
        return Attempt{asked, Verdict::Crashed, {}, plainText(*error)};
    }
    const auto answer = harnessSays(line, "answer");
    return answer ? std::optional{answered(asked, *answer)} : std::nullopt;
}

QString nameOfSignal(int signal) {
#ifdef Q_OS_UNIX
    return QString::fromLocal8Bit(strsignal(signal));
#else
    return QString::number(signal, 16);
#endif
}

QString lastLinesOf(const QString& errors) {
    constexpr qsizetype kMostLines = 6;
    const QStringList lines = errors.split(u'\n');
    return lines.mid(std::max<qsizetype>(0, lines.size() - kMostLines)).join(u'\n');
}

} // namespace

std::optional<Refusal> Runner::whyUnfit() const {
    if (!hasHarness()) {
        return std::nullopt;
    }
    const CpuTime patience = m_timePerCase + kTimeToStart;
    bool isReady = false;
    const auto onLine = [&](const QByteArray& line) {
        isReady |= harnessSays(line, "ready").has_value();
        return isReady ? Heard::All : Heard::Nothing;
    };
    const Ending ending =
        runProcess(m_program.launch, {}, {.patience = patience, .stop = m_stop, .onLine = onLine});
    if (isReady) {
        return std::nullopt;
    }
    if (ending.kind == Kind::Exited && !ending.errors.isEmpty()) {
        return missingLibraryIn(ending.errors, m_program.language)
            .value_or(Refusal{Verdict::BuildFailed, lastLinesOf(ending.errors)});
    }
    const Attempt attempt = attemptEndedBy(ending, {}, {});
    return Refusal{attempt.verdict,
                   Judge::tr("It did not get as far as the first case.") + u' ' + attempt.cause};
}

Attempts Runner::ask(std::span<const Case> cases, CpuTime until,
                     const std::function<bool(const Attempt&)>& isEnough) {
    const auto isKnown = [&](const Case& each) {
        return m_known.contains(notationOf(each.puzzle));
    };
    Attempts attempts;
    std::size_t size = kFirstBatch;
    std::size_t suspects = 0; // Cases to be put one by one, as one of them may hang.
    while (attempts.size() < cases.size()) {
        const std::span<const Case> rest = cases.subspan(attempts.size());
        if (isKnown(rest.front())) {
            attempts.push_back(m_known.at(notationOf(rest.front().puzzle)));
            attempts.back().asked = rest.front();
            if (isEnough(attempts.back())) {
                break;
            }
            continue;
        }
        const CpuTime start = m_spent;
        if (start >= until || m_stop.stop_requested()) {
            break;
        }
        Cases batch;
        std::ranges::remove_copy_if(rest.first(std::min(size, rest.size())),
                                    std::back_inserter(batch), isKnown);
        while (inputOf(batch).size() > kMostInputBytes) {
            batch.resize(batch.size() * 3 / 4);
        }
        Ending ending;
        const Attempts got = runBatch(batch, until, ending);
        for (const Attempt& attempt : got) {
            m_known.emplace(notationOf(attempt.asked.puzzle), attempt);
        }
        m_progress(static_cast<int>(m_known.size()));
        const bool hasHung = ending.kind == Kind::Silent || ending.kind == Kind::Asleep ||
                             ending.kind == Kind::Flooded;
        if (got.size() < batch.size() && (!hasHarness() || got.empty())) {
            size = 1;
            suspects = hasHung ? batch.size() - got.size() : 0;
        } else if (suspects > 0) {
            --suspects;
        } else if (m_spent - start < m_timePerCase / 2) {
            size = std::min(kLargestBatch, size * kGrowth);
        }
    }
    return attempts;
}

std::optional<Attempt> Runner::askAlone(const Case& asked, CpuTime until) {
    Ending ending;
    const Attempts got = runBatch({&asked, 1}, until, ending);
    return got.empty() ? std::nullopt : std::optional{got.front()};
}

Attempts Runner::runBatch(std::span<const Case> cases, CpuTime until, Ending& ending) {
    Attempts attempts;
    QByteArray lastLine;
    bool saysTooMuch = false;
    const auto onLine = [&](const QByteArray& line) {
        if (hasHarness() && harnessSays(line, "ready")) {
            return Heard::Progress;
        }
        const auto attempt =
            attemptIn(line, cases[std::min(attempts.size(), cases.size() - 1)], hasHarness());
        if (!attempt) {
            lastLine = line.isEmpty() ? lastLine : line;
            return Heard::Nothing;
        }
        saysTooMuch = attempts.size() == cases.size();
        attempts.push_back(*attempt);
        lastLine.clear();
        return saysTooMuch                       ? Heard::TooMuch
               : attempts.size() == cases.size() ? Heard::All
                                                 : Heard::Progress;
    };
    ending = runProcess(
        m_program.launch, inputOf(cases),
        {m_timePerCase, until - m_spent, m_stop, onLine, hasHarness() ? kTimeToStart : CpuTime{}});
    m_spent += ending.cpu + (ending.kind == Kind::Asleep ? m_timePerCase : CpuTime{});
    m_spentOnCases += ending.cpu - (hasHarness() ? ending.cpuToFirstProgress : CpuTime{});
    const bool hasCrashed = ending.kind == Kind::Signalled ||
                            (ending.kind == Kind::Exited && ending.code != 0) ||
                            ending.kind == Kind::TooLarge || ending.kind == Kind::TooManyProcesses;
    if (!hasHarness() && !m_hasAnswered && ending.leftInputUnread && !hasCrashed &&
        ending.kind != Kind::Overdue) {
        return {
            {cases.front(),
             Verdict::NotJudged,
             {},
             Judge::tr("It never read its input. A command reads lines “ROW HAND” from standard "
                       "input. A file as written for LeetCode is judged by its name alone.")}};
    }
    m_hasAnswered = m_hasAnswered || !attempts.empty();
    const bool isAlone = cases.size() == 1;
    if (saysTooMuch) {
        const QString cause = Judge::tr("It printed more than one number for one line. Debug "
                                        "output belongs on standard error.");
        return isAlone ? Attempts{{cases.front(), Verdict::WrongAnswer, {}, cause}} : Attempts{};
    }
    if (attempts.size() == cases.size()) {
        return attempts;
    }
    // A command that holds its output back may have got much further than it has shown.
    if (ending.kind != Kind::Overdue && (hasHarness() || isAlone)) {
        attempts.push_back(attemptEndedBy(ending, cases[attempts.size()], lastLine));
    } else if (!hasHarness() && ending.kind == Kind::Exited) {
        attempts.clear(); // It may have skipped a line, and then the numbers are out of step.
    }
    return attempts;
}

Attempt Runner::attemptEndedBy(const Ending& ending, const Case& asked,
                               const QByteArray& lastLine) const {
    if (ending.kind == Kind::NotStarted) {
        return {asked,
                Verdict::BuildFailed,
                {},
                Judge::tr("“%1” cannot be started: %2")
                    .arg(m_program.launch.command.first(), ending.errors)};
    }
    const bool endedWell = ending.kind == Kind::Exited && ending.code == 0;
    if (!hasHarness() && !lastLine.isEmpty() &&
        (endedWell || (!m_hasAnswered && ending.kind != Kind::Exited &&
                       ending.kind != Kind::Signalled && std::ranges::any_of(lastLine, isDigit)))) {
        return {asked,
                m_hasAnswered ? Verdict::WrongAnswer : Verdict::NotJudged,
                {},
                Judge::tr("It printed “%1”. An answer is a number alone on its line.")
                    .arg(plainText(lastLine))};
    }
    if (ending.kind == Kind::Silent || ending.kind == Kind::Asleep) {
        const QString seconds =
            QLocale{}.toString(std::chrono::duration<double>{m_timePerCase}.count());
        return {asked,
                Verdict::Timeout,
                {},
                ending.kind == Kind::Asleep
                    ? Judge::tr("It slept or waited, and gave no answer.")
                    : Judge::tr("It gave no answer within %1 s of CPU time.").arg(seconds)};
    }
    if (ending.kind == Kind::TooLarge || ending.kind == Kind::TooManyProcesses) {
        return {asked,
                Verdict::Crashed,
                {},
                ending.kind == Kind::TooLarge
                    ? Judge::tr("It used more than %1 GB of memory.").arg(kMostMemoryBytes >> 30)
                    : Judge::tr("It ran more than %1 processes.").arg(kMostProcesses)};
    }
    if (ending.kind == Kind::Flooded) {
        return {asked,
                Verdict::Timeout,
                {},
                Judge::tr("It printed on and on, and gave no answer in time.")};
    }
    const QString cause =
        ending.kind == Kind::Signalled
            ? Judge::tr("It was ended by a signal: %1.").arg(nameOfSignal(ending.code))
            : Judge::tr("It ended with exit status %1, and no answer.").arg(ending.code);
    return {asked, Verdict::Crashed, {}, (cause + u'\n' + lastLinesOf(ending.errors)).trimmed()};
}

} // namespace marblewise::judge
