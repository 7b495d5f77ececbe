#include "app/sort/sort_editor.h"

#include "app/sort/sort_colours.h"
#include "art/palette.h"
#include "sort/counts.h"
#include "sort/notation.h"

#include <algorithm>

namespace marblewise::app {
namespace {

int commonestCapacity(const std::vector<sort::Tube>& tubes) {
    const auto weight = [&](const sort::Tube& tube) {
        return std::pair{std::ranges::count(tubes, tube.capacity, &sort::Tube::capacity),
                         tube.capacity};
    };
    return tubes.empty() ? sort::Position{}.capacity : std::ranges::max(tubes, {}, weight).capacity;
}

} // namespace

SortEditor::SortEditor(SceneModel& board, Timeline& timeline)
    : Editor{board, timeline, sort::Position{}} {}

void SortEditor::enter(const QString& symbol) {
    if (!isActive() || !colourNamed(symbol)) {
        return;
    }
    const int tube = cursorTube();
    const int slot = cursorSlot();
    paint(symbol, tube, slot);
    if (slot + 1 < capacityOf(tube) || tube + 1 == tubeCount()) {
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
        const auto seen = [&](Colour colour) {
            return puzzle::Look{.rgb = art::styleOf(colour, draft().looks).fill.rgb()};
        };
        std::vector<Tally> tallies = sort::talliesOf(level());
        std::ranges::sort(tallies, {}, [&](const Tally& tally) {
            return std::tuple{tally.colour == piece.colour, tally.count % capacity() == 0,
                              distanceBetween(seen(tally.colour), seen(piece.colour))};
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
        while (std::ssize(next.holders[tube]) < capacityOf(tube)) {
            next.holders[tube].push_back({puzzle::kAnyPiece, *colour});
        }
    }
    revise(std::move(next));
}

void SortEditor::resizeTube(int tube, int capacity) {
    if (tube >= 0 && tube < tubeCount()) {
        Draft next = draft();
        tubesOf(next)[tube].capacity = std::clamp(capacity, 1, sort::kMaxCapacity);
        revise(std::move(next));
    }
}

void SortEditor::removeTube(int tube) {
    if (tube >= 0 && tube < tubeCount() && tubeCount() > 1) {
        Draft next = draft();
        next.holders.erase(next.holders.begin() + tube);
        tubesOf(next).erase(tubesOf(next).begin() + tube);
        revise(std::move(next));
    }
}

void SortEditor::toggleMark(const QString& notation) {
    const auto mark = sort::parseMark(notation.toStdString());
    if (isActive() && mark) {
        Draft next = draft();
        sort::Marks& marks = tubesOf(next)[cursorTube()].marks;
        if (std::erase(marks, *mark) == 0) {
            addMark(marks, *mark);
        }
        revise(std::move(next));
    }
}

void SortEditor::setMarks(const sort::Marks& marks) {
    if (isActive()) {
        Draft next = draft();
        tubesOf(next)[cursorTube()].marks = marks;
        revise(std::move(next));
    }
}

QStringList SortEditor::cursorMarks() const {
    return isActive() ? QString::fromStdString(notationOf(tubes()[cursorTube()].marks))
                            .split(u'+', Qt::SkipEmptyParts)
                      : QStringList{};
}

void SortEditor::clear() {
    Draft next{puzzle::Scene(tubeCount()),
               draft().shape,
               withUsualLooks({sort::Position{}}),
               {.rows = context().rows}};
    for (sort::Tube& tube : tubesOf(next)) {
        tube.marks.clear();
    }
    m_cameWhole = false;
    revise(std::move(next));
    moveCursor(0, 0);
}

sort::Position SortEditor::level() const {
    return std::get<sort::Position>(positionOf(draft()));
}

void SortEditor::setRules(sort::Rule rule, sort::Goal goal) {
    Draft next = draft();
    next.shape = sort::Position{.rule = rule, .tubes = tubes(), .goal = goal};
    revise(std::move(next));
}

void SortEditor::setTubeCount(int count) {
    m_cameWhole = false;
    Draft next = draft();
    next.holders.resize(std::clamp(count, 1, sort::kMaxTubes));
    tubesOf(next).resize(next.holders.size(), {{}, capacity()});
    revise(std::move(next));
}

void SortEditor::setSpareTubes(int count) {
    m_cameWhole = false;
    m_spareTubes = std::max(count, 0);
    Q_EMIT changed();
}

int SortEditor::capacity() const {
    return commonestCapacity(tubes());
}

void SortEditor::setCapacity(int capacity) {
    Draft next = draft();
    const int usual = this->capacity();
    for (sort::Tube& tube : tubesOf(next)) {
        tube.capacity =
            tube.capacity == usual ? std::clamp(capacity, 1, sort::kMaxCapacity) : tube.capacity;
    }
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
    return std::min({m_cursorSlot, balls, std::max(balls, capacityOf(cursorTube())) - 1});
}

QStringList SortEditor::palette() const {
    QStringList symbols;
    for (const Colour colour : coloursOnOffer(coloursInUse(), draft().looks)) {
        symbols += symbolText(colour);
    }
    return symbols << symbolText(Colour::Hidden);
}

QStringList SortEditor::leftToPlace() const {
    const int full = capacity();
    const sort::Totals totals = totalsThatFit(level());
    QStringList notes;
    for (const QString& symbol : palette()) {
        const int count = countOf(symbol);
        notes += count > 0 && sort::fits(totals, count) && (count >= full || !isUnderWay())
                     ? QStringLiteral("✓")
                 : count > full ? tr("%1 too many").arg(count % full)
                                : QString::number(full - count);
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
    // A level that came whole has its free slots where the game has left them.
    if (unfinished.empty() && slotsLeft() == capacity() && !m_cameWhole) {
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
    m_cursorTube = m_cursorSlot = m_spareTubes = 0;
    m_cameWhole = !talliesOf(level).empty();
    Draft draft{puzzle::sceneOf(level), sort::Position{.rule = level.rule, .goal = level.goal},
                withUsualLooks(puzzle)};
    for (const sort::Tube& tube : level.tubes) {
        tubesOf(draft).push_back({{}, tube.capacity, tube.marks});
        m_spareTubes =
            tube.balls.empty() || has(tube.marks, sort::Mark::Kind::Fixed) ? m_spareTubes + 1 : 0;
    }
    return draft;
}

puzzle::Position SortEditor::positionOf(const Draft& draft) const {
    auto level = std::get<sort::Position>(draft.shape);
    level.capacity = commonestCapacity(level.tubes);
    for (int tube = 0; tube < level.tubeCount(); ++tube) {
        level.tubes[tube].balls = ballsIn(draft.holders[tube]);
    }
    return level;
}

Balls SortEditor::coloursInUse() const {
    return coloursNamedIn(level());
}

bool SortEditor::isUnderWay() const {
    const auto overfull = [](const sort::Tube& tube) { return tube.room() < 0; };
    return slotsLeft() > 0 && std::ranges::none_of(level().tubes, overfull);
}

QVariantMap SortEditor::typing() const {
    return {{"tube", m_cursorTube},
            {"slot", m_cursorSlot},
            {"spareTubes", m_spareTubes},
            {"cameWhole", m_cameWhole}};
}

void SortEditor::restoreTyping(const QVariantMap& typing) {
    m_cameWhole = typing["cameWhole"].toBool();
    // The first release kept none of this. Typing then goes on at the first free slot.
    int tube = 0;
    while (tube + 1 < tubeCount() && std::ssize(pieces()[tube]) >= capacityOf(tube)) {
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
        left += std::max(capacityOf(tube) - static_cast<int>(draft().holders[tube].size()), 0);
    }
    return left;
}

} // namespace marblewise::app
