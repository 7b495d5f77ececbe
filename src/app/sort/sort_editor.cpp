#include "app/sort/sort_editor.h"

#include "app/sort/sort_colours.h"
#include "sort/counts.h"

#include <algorithm>

namespace marblewise::app {
namespace {

int commonest(const std::vector<int>& capacities) {
    const auto weight = [&](int capacity) {
        return std::pair{std::ranges::count(capacities, capacity), capacity};
    };
    return capacities.empty() ? sort::Position{}.capacity
                              : std::ranges::max(capacities, {}, weight);
}

} // namespace

void SortEditor::enter(const QString& symbol) {
    if (!isActive() || !colourNamed(symbol)) {
        return;
    }
    const int tube = cursorTube();
    const int slot = cursorSlot();
    paint(symbol, tube, slot);
    if (slot + 1 < draft().capacities[tube] || tube + 1 == tubeCount()) {
        moveCursor(tube, slot + 1);
    } else {
        moveCursor(tube + 1, 0);
    }
}

void SortEditor::backspace() {
    if (!isActive()) {
        return;
    }
    int tube = cursorTube();
    int slot = std::min(m_cursorSlot, static_cast<int>(draft().holders[tube].size()));
    if (slot == 0 && tube > 0) {
        slot = static_cast<int>(draft().holders[--tube].size());
    }
    if (slot > 0) {
        remove(draft().holders[tube][--slot].id);
    }
    moveCursor(tube, slot);
}

void SortEditor::moveCursor(int tube, int slot) {
    m_cursorTube = std::clamp(tube, 0, std::max(tubeCount() - 1, 0));
    m_cursorSlot = std::max(slot, 0);
    Q_EMIT changed();
}

void SortEditor::paint(const QString& symbol, int tube, int slot) {
    const auto colour = colourNamed(symbol);
    if (!colour || tube < 0 || tube >= tubeCount() || slot < 0) {
        return;
    }
    if (slot >= std::ssize(draft().holders[tube])) {
        add(symbol, tube, slot);
        return;
    }
    Draft next = draft();
    next.holders[tube][slot].colour = *colour;
    revise(std::move(next));
}

void SortEditor::correct(int tube, int slot) {
    if (!isActive() || tube < 0 || tube >= tubeCount() || slot < 0) {
        return;
    }
    const std::vector<puzzle::Piece>& balls = pieces()[tube];
    const bool isFree = slot >= std::ssize(balls);
    const puzzle::Piece piece =
        isFree ? puzzle::Piece{puzzle::kAnyPiece, Colour::Hidden} : balls[slot];
    if (isFree || piece != m_corrected) {
        std::vector<Tally> tallies = sort::talliesOf(level());
        std::ranges::sort(tallies, {}, [&](const Tally& tally) {
            return std::tuple{tally.colour == piece.colour, tally.count % capacity() == 0,
                              unlikeness(tally.colour, piece.colour, draft().looks)};
        });
        m_corrections.resize(tallies.size());
        std::ranges::transform(tallies, m_corrections.begin(), &Tally::colour);
    } else {
        std::ranges::rotate(m_corrections, m_corrections.begin() + 1);
    }
    if (!m_corrections.empty()) {
        paint(symbolText(m_corrections.front()), tube, slot);
        moveCursor(tube, slot);
        m_corrected = isFree ? piece : pieces()[tube][slot];
    }
}

void SortEditor::fillWithLastColour() {
    const auto colour = colourNamed(lastColour());
    Draft next = draft();
    for (int tube = 0; colour && tube < tubeCount() - spareTubes(); ++tube) {
        while (std::ssize(next.holders[tube]) < next.capacities[tube]) {
            next.holders[tube].push_back({puzzle::kAnyPiece, *colour});
        }
    }
    revise(std::move(next));
}

void SortEditor::resizeTube(int tube, int capacity) {
    if (tube >= 0 && tube < tubeCount()) {
        Draft next = draft();
        next.capacities[tube] = std::clamp(capacity, 1, sort::kMaxCapacity);
        revise(std::move(next));
    }
}

void SortEditor::removeTube(int tube) {
    if (tube >= 0 && tube < tubeCount() && tubeCount() > 1) {
        Draft next = draft();
        next.holders.erase(next.holders.begin() + tube);
        next.capacities.erase(next.capacities.begin() + tube);
        revise(std::move(next));
    }
}

void SortEditor::clear() {
    revise({puzzle::Scene(tubeCount()), draft().capacities, usualSortLooks()});
    moveCursor(0, 0);
}

sort::Position SortEditor::level() const {
    return std::get<sort::Position>(positionOf(draft()));
}

void SortEditor::setRule(sort::Rule rule) {
    m_rule = rule;
    Q_EMIT changed();
}

void SortEditor::setTubeCount(int count) {
    Draft next = draft();
    next.holders.resize(std::clamp(count, 1, sort::kMaxTubes));
    next.capacities.resize(next.holders.size(), capacity());
    revise(std::move(next));
}

void SortEditor::setSpareTubes(int count) {
    m_spareTubes = std::max(count, 0);
    Q_EMIT changed();
}

int SortEditor::capacity() const {
    return commonest(draft().capacities);
}

void SortEditor::setCapacity(int capacity) {
    Draft next = draft();
    std::ranges::replace(next.capacities, this->capacity(),
                         std::clamp(capacity, 1, sort::kMaxCapacity));
    revise(std::move(next));
}

int SortEditor::cursorTube() const {
    return std::clamp(m_cursorTube, 0, std::max(tubeCount() - 1, 0));
}

int SortEditor::cursorSlot() const {
    if (tubeCount() == 0) {
        return 0;
    }
    const int balls = static_cast<int>(draft().holders[cursorTube()].size());
    return std::min({m_cursorSlot, balls, std::max(balls, draft().capacities[cursorTube()]) - 1});
}

QStringList SortEditor::palette() const {
    QStringList symbols;
    for (const Colour usual : usualSortColours()) {
        symbols += symbolText(usual);
    }
    for (const Tally& tally : sort::talliesOf(level())) {
        symbols += symbolText(tally.colour);
    }
    symbols.removeAll(symbolText(Colour::Hidden));
    symbols += symbolText(Colour::Hidden);
    symbols.removeDuplicates();
    return symbols;
}

QStringList SortEditor::leftToPlace() const {
    const int full = capacity();
    QStringList notes;
    for (const QString& symbol : palette()) {
        const int count = countOf(symbol);
        notes += count > 0 && count % full == 0 ? QStringLiteral("✓")
                                                : QString::number(full - count % full);
    }
    notes.last().clear(); // Any number of balls may be hidden.
    return notes;
}

QString SortEditor::lastColour() const {
    if (countOf(symbolText(Colour::Hidden)) > 0) {
        return {};
    }
    const std::vector<Tally> unfinished = sort::miscounted(level());
    if (unfinished.size() == 1 && (unfinished[0].count + slotsLeft()) % capacity() == 0 &&
        slotsLeft() < capacity()) {
        return symbolText(unfinished[0].colour);
    }
    if (unfinished.empty() && slotsLeft() == capacity()) {
        for (const QString& symbol : palette()) {
            if (countOf(symbol) == 0) {
                return symbol;
            }
        }
    }
    return {};
}

QStringList SortEditor::suspects() const {
    QStringList symbols;
    if (!problemText().isEmpty()) {
        for (const Tally& tally : sort::miscounted(level())) {
            symbols += symbolText(tally.colour);
        }
    }
    return symbols;
}

Editor::Draft SortEditor::draftOf(const puzzle::Puzzle& puzzle) {
    const auto& level = std::get<sort::Position>(puzzle.opening);
    m_rule = level.rule;
    m_cursorTube = m_cursorSlot = m_spareTubes = 0;
    Draft draft{puzzle::sceneOf(level), {}, withUsualLooks(puzzle)};
    for (const sort::Tube& tube : level.tubes) {
        draft.capacities.push_back(tube.capacity);
        m_spareTubes = tube.balls.empty() ? m_spareTubes + 1 : 0;
    }
    return draft;
}

puzzle::Position SortEditor::positionOf(const Draft& draft) const {
    sort::Position level{m_rule, commonest(draft.capacities)};
    for (std::size_t tube = 0; tube < draft.holders.size(); ++tube) {
        level.tubes.push_back({ballsIn(draft.holders[tube]), draft.capacities[tube]});
    }
    return level;
}

bool SortEditor::isUnderWay() const {
    const auto overfull = [](const sort::Tube& tube) { return tube.room() < 0; };
    return slotsLeft() > 0 && std::ranges::none_of(level().tubes, overfull);
}

QVariantMap SortEditor::typing() const {
    return {{"tube", m_cursorTube}, {"slot", m_cursorSlot}, {"spareTubes", m_spareTubes}};
}

void SortEditor::restoreTyping(const QVariantMap& typing) {
    // The first release kept none of this. Typing then goes on at the first free slot.
    int tube = 0;
    while (tube + 1 < tubeCount() && std::ssize(pieces()[tube]) >= draft().capacities[tube]) {
        ++tube;
    }
    setSpareTubes(typing.value("spareTubes", std::min(m_spareTubes, 2)).toInt());
    moveCursor(typing.value("tube", tube).toInt(),
               typing.value("slot", sort::kMaxCapacity).toInt());
}

int SortEditor::countOf(const QString& symbol) const {
    int count = 0;
    for (const auto& tube : draft().holders) {
        count += static_cast<int>(
            std::ranges::count(tube, *colourNamed(symbol), &puzzle::Piece::colour));
    }
    return count;
}

int SortEditor::slotsLeft() const {
    int left = 0;
    for (int tube = 0; tube < tubeCount() - spareTubes(); ++tube) {
        left +=
            std::max(draft().capacities[tube] - static_cast<int>(draft().holders[tube].size()), 0);
    }
    return left;
}

} // namespace marblewise::app
