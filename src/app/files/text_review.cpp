#include "app/files/text_review.h"

#include "app/files/puzzle_list.h"
#include "base/mapped.h"
#include "base/text.h"
#include "words/problems.h"

namespace marblewise::app {

TextReview::TextReview(Notice& notice) : m_job{Job::Queue::Own, notice.showingErrors()} {
    connect(&m_lines, &TextLines::selectionChanged, this, &TextReview::readAgain);
    connect(&m_job, &Job::runningChanged, this, &TextReview::changed);
}

bool TextReview::isNeededFor(const std::string& text, const paste::Entries& entries) {

    const auto isSure = [](const paste::Entry& entry) {
        return !entry.error && entry.doubts.empty();
    };
    // One line that holds no puzzle leaves nothing to select, and the notation has its editor.
    const paste::Entry first = entries.front();
    const bool hasChoices =
        first.refusedNotation.empty() && (first.puzzle || contains(trimmed(text), "\n"));
    return !text.empty() &&
           (entries.anyAssumed() || (hasChoices && std::ranges::none_of(entries.all(), isSure)));
}

void TextReview::hold(std::string text, paste::Entries entries, const paste::ReadOptions& options) {
    close();
    m_options = options;
    m_rule.reset();
    m_order.reset();
    m_lines.show(std::move(text));
    receive(std::move(entries));
}

void TextReview::open() {
    m_isActive = true;
    Q_EMIT changed();
    Q_EMIT opened();
}

void TextReview::close() {
    m_waiting.reset();
    m_isActive = false;
    Q_EMIT changed();
}

void TextReview::accept(Next next) {
    m_waiting = isBusy() ? std::optional{next} : std::nullopt;
    if (isBusy() || !m_isActive || state() == State::Refused) {
        return;
    }
    paste::Entries answered;
    for (paste::Entry entry : m_entries.all()) {
        entry.readAs(reading());
        if (entry.assumed.any() && !entry.error) {
            entry.error = puzzle::whyInvalid(entry.puzzle->opening);
        }
        if (std::ssize(answered) == m_place) { // The player has seen these.
            entry.notes.clear();
            entry.doubts =
                next == Next::Edit || entry.error ? entry.doubts : std::vector<Problem>{};
        }
        entry.line = m_lines.rowOf(entry.line) + 1;
        entry.doubtLine = entry.doubts.empty() ? 0 : m_lines.rowOf(entry.doubtLine) + 1;
        answered.add(std::move(entry));
    }
    close();
    Q_EMIT accepted(answered, m_place, next);
}

TextReview::State TextReview::state() const {
    return !m_shown.puzzle          ? State::Refused
           : m_shown.error          ? State::Miscounted
           : m_shown.doubts.empty() ? State::Sure
                                    : State::Doubted;
}

QString TextReview::reasons() const {
    const puzzle::Looks looks = m_shown.puzzle ? m_shown.puzzle->looks : puzzle::Looks{};
    return mapped<QList>(m_shown.error ? std::vector{*m_shown.error} : m_shown.doubts,
                         [&](const Problem& reason) { return words::describe(reason, looks); })
        .join(u'\n');
}

QString TextReview::remarks() const {
    QStringList remarks;
    for (const Problem& note : m_shown.notes) {
        if (note.code != Problem::Code::GiveOnlyTheLevel) { // The page says how.
            remarks += words::describe(note);
        }
    }
    if (m_entries.size() > 1) {
        remarks += tr("This is puzzle %1 of %2. Your answers hold for all.")
                       .arg(m_place + 1)
                       .arg(m_entries.size());
    }
    return remarks.join(u'\n');
}

std::optional<puzzle::Puzzle> TextReview::drawing(bool topFirst) const {
    paste::Entry entry = m_shown;
    entry.readAs({reading().rule, topFirst ? puzzle::Order::TopFirst : puzzle::Order::BottomFirst});
    const auto* level =
        entry.puzzle ? std::get_if<sort::Position>(&entry.puzzle->opening) : nullptr;
    const auto isOverfull = [](const sort::Tube& tube) { return tube.room() < 0; };
    return level != nullptr && std::ranges::any_of(level->tubes, isOverfull) ? std::nullopt
                                                                             : entry.puzzle;
}

void TextReview::setRule(int rule) {
    m_rule = static_cast<sort::Rule>(std::clamp(rule, 0, static_cast<int>(sort::Rule::Drain)));
    Q_EMIT changed();
}

void TextReview::setTopFirst(bool topFirst) {
    m_order = topFirst ? puzzle::Order::TopFirst : puzzle::Order::BottomFirst;
    Q_EMIT changed();
}

void TextReview::setAddedTubes(int count) {
    m_options.addedTubes = std::clamp(count, 0, sort::kMaxTubes);
    readAgain();
}

puzzle::Reading TextReview::reading() const {
    const auto* level =
        m_shown.puzzle ? std::get_if<sort::Position>(&m_shown.puzzle->opening) : nullptr;
    return {m_rule.value_or(level != nullptr ? level->rule : m_options.assumedRule),
            m_order.value_or(m_shown.order.value_or(puzzle::Order::BottomFirst))};
}

void TextReview::readAgain() {
    if (!m_isActive) {
        m_job.cancel();
        return;
    }
    m_options.isSelected = m_lines.hasSelection() || addedTubes() > 0;
    m_job.start([this, text = m_lines.selectedText(),
                 options = m_options](const Job::Ticket& ticket) {
        return [this, entries = PuzzleList::distinct(paste::read(text, options, ticket.stop()))] {
            receive(entries);
        };
    });
    Q_EMIT changed();
}

void TextReview::receive(paste::Entries entries) {
    m_entries = std::move(entries);
    const auto all = m_entries.all();
    const auto rank = [](const paste::Entry& entry) {
        return std::tuple{entry.assumed.order, !entry.error, entry.assumed.rule,
                          !entry.doubts.empty(), entry.puzzle.has_value()};
    };
    m_place = static_cast<int>(std::ranges::max_element(all, {}, rank) - all.begin());
    m_shown = m_entries[m_place];
    m_asksRule =
        std::ranges::any_of(all, [](const paste::Entry& entry) { return entry.assumed.rule; });
    m_firstRow = m_lines.rowOf(m_shown.line);
    m_lines.mark(m_entries);
    Q_EMIT changed();
    if (m_waiting) {
        accept(*m_waiting);
    }
}

} // namespace marblewise::app
