#include "cli/input.h"

#include "base/text.h"
#include "cli/text.h"
#include "words/problems.h"

#include <QFile>

namespace marblewise::cli {
namespace {

/// The one place where text becomes a puzzle.
Entry entryFor(std::string_view text, const Reading& reading, std::int64_t line = 0) {
    auto position = puzzle::parsePosition(text);
    if (!position) {
        return {std::string{text}, words::describe(position.error()), line};
    }
    Entry entry{std::string{text}, puzzle::Puzzle{std::move(*position)}, line};
    auto* level = std::get_if<sort::Position>(&entry.puzzle->opening);
    if (level != nullptr && reading.rule && level->rule != *reading.rule) {
        level->rule = *reading.rule;
        entry.given = puzzle::notationOf(entry.puzzle->opening);
    }
    for (const Problem& warning : puzzle::warningsAbout(entry.puzzle->opening)) {
        entry.warnings += entry.located(words::describe(warning, entry.puzzle->looks));
    }
    return entry;
}

Entry entryFor(const LineReader::Line& line, const Reading& reading) {
    constexpr std::size_t kQuotedBytes = 60;
    if (line.tooLong) {
        return {std::string{line.text.substr(0, kQuotedBytes)} + "…",
                Text::tr("The line is longer than the limit of %1 KiB.").arg(kMaxLineBytes >> 10),
                line.number};
    }
    return entryFor(line.text, reading, line.number);
}

bool startsStream(std::string_view line) {
    return line.starts_with("zuma:") || line.starts_with("sort:");
}

QString textTooLarge() {
    return Text::tr("The input is larger than the limit of %1 MiB.").arg(kMaxTextBytes >> 20);
}

} // namespace

QString Entry::located(const QString& message) const {
    return line == 0 ? message : Text::tr("Line %1: %2").arg(QString::number(line), message);
}

Input::Input(const QString& refusal) {
    m_entries.push_back({{}, refusal});
}

Input Input::fromArguments(const QStringList& arguments, const Reading& reading) {
    Input input;
    for (const QString& argument : arguments) {
        input.m_entries.push_back(entryFor(trimmed(argument.toStdString()), reading));
    }
    return input;
}

Input Input::fromFile(const QString& path, const Reading& reading) {
    QFile file{path};
    const QByteArray text =
        file.open(QIODevice::ReadOnly) ? file.read(kMaxTextBytes + 1) : QByteArray{};
    if (file.error() != QFile::NoError) {
        return Input{Text::tr("Cannot read “%1”: %2.").arg(path, file.errorString())};
    }
    LineReader lines{text.toStdString()};
    return lines.readWhole() ? fromLines(std::move(lines), reading) : Input{textTooLarge()};
}

Input Input::fromStandardInput(const std::stop_token& stop, const Reading& reading) {
    LineReader lines{stop};
    const auto first = lines.peek(Wait::Yes);
    if (first && !startsStream(first->text) && !lines.readWhole()) {
        return Input{textTooLarge()};
    }
    return fromLines(std::move(lines), reading);
}

Input Input::fromLines(LineReader lines, const Reading& reading) {
    Input input;
    input.m_reading = reading;
    input.m_lines = std::move(lines);
    if (!input.has(Wait::Yes)) {
        return Input{Text::tr("The input holds no puzzle. Write one like zuma:RRBB/RB.")};
    }
    return input;
}

Entry Input::take() {
    Entry entry = std::move(m_entries.front());
    m_entries.pop_front();
    return entry;
}

bool Input::readLine(Wait wait) {
    if (!m_lines) {
        return false;
    }
    if (const auto line = m_lines->peek(wait)) {
        m_entries.push_back(entryFor(*line, m_reading));
        m_lines->skip();
    } else if (m_lines->failed()) {
        m_entries.push_back({{}, Text::tr("Cannot read standard input.")});
        m_lines.reset();
    }
    return !m_entries.empty();
}

} // namespace marblewise::cli
