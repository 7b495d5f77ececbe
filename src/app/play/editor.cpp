#include "app/play/editor.h"

#include "puzzle/learning.h"
#include "words/colours.h"
#include "words/problems.h"

#include <QColorDialog>

#include <algorithm>
#include <set>

namespace marblewise::app {

using puzzle::Piece;

Editor::Editor(SceneModel& board, Timeline& timeline, puzzle::Position blank)
    : m_board{board}, m_timeline{timeline}, m_draft{.shape = std::move(blank)} {
    connect(&timeline, &Timeline::loaded, this, [this] { setActive(false); });
    connect(&timeline, &Timeline::retranslated, this, &Editor::changed);
}

void Editor::begin() {
    if (!m_active) {
        start(puzzle(), m_timeline.level().context);
        m_mendsGame = context().isOnPhone && m_timeline.cursor() > 0;
    } else if (std::exchange(m_isChecking, false)) {
        Q_EMIT changed();
    }
}

void Editor::check() {
    m_isChecking = true;
    Q_EMIT changed();
}

void Editor::mend(const puzzle::Puzzle& puzzle, const puzzle::Context& context) {
    start(puzzle, context);
    m_refused = true;
    Q_EMIT changed();
}

void Editor::resume(const UnfinishedEdit& edit) {
    start(edit.draft, edit.context);
    restoreTyping(edit.typing);
}

std::optional<UnfinishedEdit> Editor::workAtStake() const {
    const bool holdsWork = m_active && !m_finishing && draftPuzzle() != puzzle();
    return holdsWork ? std::optional{unfinished()} : std::nullopt;
}

void Editor::start(const puzzle::Puzzle& puzzle, const puzzle::Context& context) {
    m_undone.clear();
    m_refused = m_isChecking = m_mendsGame = false;
    m_timeline.takeOver();
    m_draft = draftOf(puzzle);
    m_draft.context = context;
    m_earlier.clear();
    setActive(true);
    Q_EMIT draftReplaced();
    m_board.reset(m_draft.holders, m_draft.looks);
}

bool Editor::finish() {
    if (!m_active) {
        return true;
    }
    if (problem()) {
        m_refused = true;
        Q_EMIT changed();
        return false;
    }
    const puzzle::Puzzle edited = draftPuzzle();
    puzzle::Context kept = context();
    kept.isInPlay &= edited == puzzle();
    if (edited == puzzle()) {
        m_timeline.setContext(kept);
        cancel();
    } else {
        m_finishing = true;
        // The moves on the phone have been made, and must not start again.
        const auto game =
            m_mendsGame ? withMendedOpening(m_timeline.history(), edited) : std::nullopt;
        game ? Q_EMIT mended(*game) : Q_EMIT finished({puzzle::History{edited}, kept});
        m_finishing = false;
    }
    return true;
}

void Editor::setContext(const puzzle::Context& context) {
    m_draft.context = context;
    Q_EMIT changed();
}

void Editor::cancel() {
    if (m_active) {
        setActive(false);
        m_timeline.redraw();
    }
}

void Editor::undo() {
    step(m_earlier, m_undone);
}

void Editor::redo() {
    step(m_undone, m_earlier);
}

void Editor::step(std::vector<Draft>& from, std::vector<Draft>& to) {
    if (m_active && !from.empty()) {
        to.push_back(std::exchange(m_draft, std::move(from.back())));
        from.pop_back();
        show(to.back().looks);
    }
}

void Editor::add(const QString& symbol, int holder, int slot) {
    Draft draft = m_draft;
    const auto colour = colourNamed(symbol);
    if (colour && insert(draft, {puzzle::kAnyPiece, *colour}, holder, slot)) {
        revise(std::move(draft));
    }
}

void Editor::move(int piece, int holder, int slot) {
    Draft draft = m_draft;
    erase(draft, piece);
    const auto colour = m_board.colourOf(piece);
    if (colour && insert(draft, {piece, *colour}, holder, slot)) {
        revise(std::move(draft));
    }
}

void Editor::remove(int piece) {
    Draft draft = m_draft;
    erase(draft, piece);
    revise(std::move(draft));
}

void Editor::clear() {
    revise({puzzle::Scene(m_draft.holders.size()), m_draft.shape, m_draft.looks});
}

void Editor::setLook(const QString& symbol, const QString& name, const QColor& fill) {
    if (const auto colour = colourNamed(symbol);
        colour && colour != Colour::Hidden && fill.isValid()) {
        Draft draft = m_draft;
        draft.looks[*colour] = {name.simplified().toStdString(), fill.rgb() & RGB_MASK};
        revise(std::move(draft));
    }
}

void Editor::askForFill(const QString& symbol) {
    auto* dialog = new QColorDialog{m_board.fillOf(symbol)};
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowModality(Qt::ApplicationModal);
    connect(this, &QObject::destroyed, dialog, &QObject::deleteLater);
    connect(dialog, &QColorDialog::colorSelected, this, [this, symbol](const QColor& fill) {
        // The name of a hue follows the hue. One that the player gave stays.
        const QString name = m_board.nameOf(symbol);
        const bool isOwn = name != symbol && !words::isColourName(name);
        setLook(symbol, isOwn ? name : QString::fromUtf8(puzzle::hueNameOf(fill.rgb())), fill);
    });
    dialog->show();
}

puzzle::Puzzle Editor::draftPuzzle() const {
    puzzle::Puzzle edited{positionOf(m_draft)};
    for (const Colour colour : coloursInUse()) {
        if (const auto look = m_draft.looks.find(colour); look != m_draft.looks.end()) {
            edited.looks.insert(*look);
        }
    }
    return edited;
}

Balls Editor::coloursInUse() const {
    Balls colours;
    for (const auto& holder : m_draft.holders) {
        std::ranges::copy(ballsIn(holder), std::back_inserter(colours));
    }
    return colours;
}

QString Editor::problemText() const {
    const auto found = m_active && (m_refused || !isUnderWay()) ? problem() : std::nullopt;
    return found ? words::describe(*found, m_draft.looks) : QString{};
}

std::optional<Problem> Editor::problem() const {
    return puzzle::whyInvalid(positionOf(m_draft));
}

void Editor::revise(Draft draft) {
    if (!m_active || draft == m_draft) {
        return;
    }
    // Ids of balls that have left are used again, or the board would grow with every edit.
    std::set<int> taken;
    for (const auto& holder : draft.holders) {
        for (const Piece& piece : holder) {
            taken.insert(piece.id);
        }
    }
    int next = 0;
    for (auto& holder : draft.holders) {
        for (Piece& piece : holder) {
            while (piece.id == puzzle::kAnyPiece) {
                if (!taken.contains(next) && !m_board.colourOf(next)) {
                    piece.id = next;
                }
                ++next;
            }
        }
    }
    draft.context.doubts.answerBy(positionOf(m_draft), positionOf(draft));
    m_earlier.push_back(std::exchange(m_draft, std::move(draft)));
    m_undone.clear();
    m_refused =
        m_refused && problem() &&
        std::ranges::any_of(m_draft.holders, [](const auto& holder) { return !holder.empty(); });
    show(m_earlier.back().looks);
}

void Editor::show(const puzzle::Looks& looksBefore) {
    Q_EMIT changed();
    if (m_draft.looks == looksBefore) {
        m_board.show(m_draft.holders);
    } else {
        m_board.reset(m_draft.holders, m_draft.looks);
    }
}

void Editor::refill(std::vector<Piece>& holder, const Balls& balls) {
    const Balls old = ballsIn(holder);
    const auto front = std::ranges::mismatch(old, balls).in1 - old.begin();
    const auto back =
        std::mismatch(old.rbegin(), old.rend() - front, balls.rbegin(), balls.rend() - front)
            .first -
        old.rbegin();
    auto at = holder.erase(holder.begin() + front, holder.end() - back);
    for (auto ball = balls.begin() + front; ball != balls.end() - back; ++ball) {
        at = holder.insert(at, {puzzle::kAnyPiece, *ball}) + 1;
    }
}

Balls Editor::ballsIn(const std::vector<Piece>& holder) {
    Balls balls(holder.size());
    std::ranges::transform(holder, balls.begin(), &Piece::colour);
    return balls;
}

bool Editor::insert(Draft& draft, Piece piece, int holder, int slot) const {
    if (holder < 0 || holder >= std::ssize(draft.holders) ||
        std::ssize(draft.holders[holder]) >= capacityOf(holder)) {
        return false;
    }
    std::vector<Piece>& pieces = draft.holders[holder];
    pieces.insert(pieces.begin() + std::clamp(slot, 0, static_cast<int>(pieces.size())), piece);
    return true;
}

void Editor::erase(Draft& draft, int piece) {
    for (auto& holder : draft.holders) {
        std::erase_if(holder, [piece](const Piece& each) { return each.id == piece; });
    }
}

void Editor::setActive(bool active) {
    if (std::exchange(m_active, active) != active) {
        Q_EMIT activeChanged();
    }
    Q_EMIT changed();
}

} // namespace marblewise::app
