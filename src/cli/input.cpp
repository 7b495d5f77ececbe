#include "cli/input.h"

#include "base/text.h"
#include "cli/opening.h"
#include "cli/text.h"
#include "storage/file_names.h"
#include "words/problems.h"
#include "words/readings.h"
#include "zuma/notation.h"

namespace marblewise::cli {
namespace {

QString located(const QString& message, std::int64_t line) {
    return line == 0 ? message : Text::tr("Line %1: %2").arg(QString::number(line), message);
}

Entry entryFor(puzzle::Puzzle puzzle, std::string_view given, const paste::ReadOptions& options,
               std::int64_t line) {
    auto* level = std::get_if<sort::Position>(&puzzle.opening);
    if (level != nullptr && options.rule && level->rule != *options.rule) {
        level->rule = *options.rule;
        given = {};
    }
    Entry entry{given.empty() ? puzzle::notationOf(puzzle.opening) : std::string{given},
                std::move(puzzle), line};
    for (const Problem& warning : puzzle::warningsAbout(entry.puzzle->opening)) {
        entry.warnings += entry.located(words::describe(warning, entry.puzzle->looks));
    }
    return entry;
}

QString describeNote(const Problem& note, const puzzle::Looks& looks) {
    QString text = words::describe(note, looks);
    switch (note.code) {
    case Problem::Code::RuleFromCounts:
        return Text::tr("%1 --rule sets another.").arg(text);
    case Problem::Code::CapacityAssumed:
        return Text::tr("%1 --capacity sets another.").arg(text);
    default:
        return text;
    }
}

Entry entryFor(paste::Entry found, const paste::ReadOptions& options, std::int64_t line) {
    if (found.error) {
        const puzzle::Looks looks = found.puzzle ? found.puzzle->looks : puzzle::Looks{};
        QString error = words::describe(*found.error, looks);
        for (const Problem& advice :
             found.order || !found.puzzle ? found.notes : std::vector<Problem>{}) {
            error += u' ' + words::describe(advice);
        }
        return {.given = found.puzzle ? puzzle::notationOf(found.puzzle->opening)
                                      : found.refusedNotation,
                .puzzle = error,
                .line = line,
                .id = found.id};
    }
    Entry entry = entryFor(std::move(*found.puzzle), {}, options, line);
    for (const Problem& doubt : found.doubts) {
        const bool elsewhere = line > 0 && found.doubtLine > 0 && entry.doubts.isEmpty();
        entry.doubts +=
            located(describeNote(doubt, entry.puzzle->looks), elsewhere ? found.doubtLine : line);
    }
    entry.warnings = entry.doubts + entry.warnings;
    for (const Problem& note : found.notes) {
        entry.warnings += entry.located(describeNote(note, entry.puzzle->looks));
    }
    entry.assumed = found.assumed;
    entry.order = found.order.value_or(entry.order);
    if (entry.assumed.rule) {
        entry.assumptions += entry.located(
            Text::tr("%1 --rule sets another.").arg(words::assumptionOf(entry.reading()->rule)));
    }
    if (entry.assumed.order) {
        entry.assumptions += entry.located(
            Text::tr("%1 If not, add %2.")
                .arg(words::assumptionOf(entry.order), flagFor(opposite(entry.order))));
    }
    entry.warnings += entry.assumptions;
    entry.id = std::move(found.id);
    entry.expected = found.expected;
    entry.output = found.output;
    return entry;
}

bool startsStream(std::string_view line) {
    return line.starts_with("zuma:") || line.starts_with("sort:");
}

/// The two words of a line `ROW HAND`.
std::optional<std::pair<std::string_view, std::string_view>> rowAndHandIn(std::string_view line) {
    const std::size_t blank = line.find_first_of(" \t");
    if (blank == std::string_view::npos || startsStream(line)) {
        return std::nullopt;
    }
    const std::string_view hand = trimmed(line.substr(blank));
    return hand.find_first_of(" \t") == std::string_view::npos
               ? std::optional{std::pair{line.substr(0, blank), hand}}
               : std::nullopt;
}

/// Only capitals, or the hand `*`, tell such a line from a heading or a level's counts.
bool startsRows(std::string_view line) {
    const auto isCapitals = [](std::string_view word) {
        return std::ranges::all_of(word,
                                   [](char letter) { return letter >= 'A' && letter <= 'Z'; });
    };
    const auto parts = rowAndHandIn(line);
    return parts && line != "ROW HAND" &&
           (parts->second == "*" || (isCapitals(parts->first) && isCapitals(parts->second)));
}

Entry entryFor(const LineReader::Line& line, const paste::ReadOptions& options, Streamed streamed) {
    constexpr std::size_t kQuotedBytes = 60;
    if (line.tooLong) {
        return {std::string{line.text.substr(0, kQuotedBytes)} + "…",
                Text::tr("The line is longer than the limit of %1 KiB.").arg(kMaxLineBytes >> 10),
                line.number};
    }
    if (const auto parts =
            streamed == Streamed::AlsoRows ? rowAndHandIn(line.text) : std::nullopt) {
        const auto row = zuma::parsePosition(parts->first, parts->second);
        return row ? entryFor(puzzle::Puzzle{*row}, {}, options, line.number)
                   : Entry{std::string{line.text}, words::describe(row.error()), line.number};
    }
    auto position = puzzle::parsePosition(line.text);
    if (position) {
        return entryFor(puzzle::Puzzle{std::move(*position)}, line.text, options, line.number);
    }
    // The reader is slower, but knows an expected answer or a comment after the notation.
    if (startsStream(line.text)) {
        if (auto found = paste::read(line.text, options); found.size() == 1 && !found[0].error) {
            return entryFor(found[0], options, line.number);
        }
    }
    return {std::string{line.text}, words::describe(position.error()), line.number};
}

Entry unreadableInput() {
    return {{}, Text::tr("Cannot read standard input.")};
}

/// Whether the argument may be part of a puzzle, as in `solve RRBB RB`.
bool isBareWord(const QString& argument) {
    return std::ranges::all_of(argument,
                               [](QChar part) { return part.isLetterOrNumber() || part == u'-'; });
}

} // namespace

QString Entry::located(const QString& message) const {
    return cli::located(message, line);
}

std::optional<puzzle::Reading> Entry::reading() const {
    const auto* level = puzzle ? std::get_if<sort::Position>(&puzzle->opening) : nullptr;
    return level == nullptr ? std::nullopt : std::optional{puzzle::Reading{level->rule, order}};
}

QString flagFor(puzzle::Order order) {
    return order == puzzle::Order::TopFirst ? QStringLiteral("--top-first")
                                            : QStringLiteral("--bottom-first");
}

bool Input::takeFound() {
    if (m_nextFound == m_found.size()) {
        return false;
    }
    paste::Entry found = m_found[m_nextFound++];
    const int line = found.line;
    m_entries.push_back(entryFor(std::move(found), m_options, line));
    m_entries.back().isAlone = m_found.size() == 1;
    return true;
}

Input Input::fromArguments(const QStringList& arguments, const paste::ReadOptions& options) {
    Input input{options};
    const bool together = std::ranges::all_of(arguments, isBareWord);
    for (const QString& argument : together ? QStringList{arguments.join(u' ')} : arguments) {
        const bool isFile =
            !together && storage::typeOfFile(argument) == std::filesystem::file_type::regular;
        const paste::Entries all = isFile ? entriesInFile(argument, options)
                                          : entriesInBytes(storage::bytesOfName(argument), options);
        const bool hasLines = isFile || (all.size() > 1 && argument.contains(u'\n'));
        for (paste::Entry found : all.all()) {
            if (!isFile && all.size() == 1 && found.error && found.refusedNotation.empty()) {
                found.refusedNotation = storage::bytesOfName(argument.trimmed());
            }
            found.line = hasLines ? found.line : 0;
            input.m_found.add(std::move(found));
        }
    }
    return input;
}

Input Input::fromFile(const QString& path, const paste::ReadOptions& options,
                      const std::stop_token& stop) {
    Input input{options};
    input.m_found = entriesInFile(path, options, stop);
    return input;
}

Input Input::fromStandardInput(const std::stop_token& stop, const paste::ReadOptions& options,
                               Streamed streamed) {
    Input input{options};
    input.m_streamed = streamed;
    LineReader lines{stop};
    if (const auto first = lines.peek(Wait::Yes);
        first && (startsStream(first->text) ||
                  (streamed == Streamed::AlsoRows && startsRows(first->text)))) {
        input.m_lines = std::move(lines);
        input.readLine(Wait::No);
        return input;
    }
    std::string whole = lines.rest(paste::kMaxTextBytes);
    if (whole.size() > paste::kMaxTextBytes) {
        whole = lines.rest(mostBytesOf(whole));
    }
    if (lines.failed()) {
        input.m_entries.push_back(unreadableInput());
    } else {
        input.m_found = entriesInBytes(std::move(whole), options, stop);
    }
    return input;
}

Entry Input::take() {
    has(Wait::No);
    Entry entry = std::move(m_entries.front());
    m_entries.pop_front();
    return entry;
}

bool Input::readLine(Wait wait) {
    if (!m_lines) {
        return false;
    }
    auto line = m_lines->peek(wait);
    for (; line && line->text.starts_with('#'); line = m_lines->peek(wait)) {
        m_lines->skip();
    }
    if (line) {
        m_entries.push_back(entryFor(*line, m_options, m_streamed));
        m_lines->skip();
    } else if (m_lines->failed()) {
        m_entries.push_back(unreadableInput());
        m_lines.reset();
    }
    return !m_entries.empty();
}

} // namespace marblewise::cli
