#include "app/zuma/zuma_game.h"

#include "words/explanations.h"
#include "words/verdicts.h"

namespace marblewise::app {

ZumaGame::ZumaGame(Notice& notice)
    : Game{notice, {zuma::Position{ballsOf("WWRRBBWW"), ballsOf("WRBRW")}}} {
    adopt(m_editor);
    connect(board(), &SceneModel::sceneChanged, this, &ZumaGame::roomChanged);
    connect(timeline(), &Timeline::loaded, this, [this] {
        m_tryingShortcuts.cancel();
        setShortcuts({});
    });
}

QString ZumaGame::stacks() const {
    constexpr int kMostSingly = 12;
    const Balls& hand = std::get<zuma::Position>(history().puzzle().opening).hand;
    std::vector<Tally> tallies;
    addToTallies(tallies, std::ssize(hand) > kMostSingly && !m_editor.isActive() ? hand : Balls{});
    QString symbols;
    for (const Tally& tally : tallies) {
        symbols += symbolText(tally.colour);
    }
    return symbols;
}

int ZumaGame::rowRoom() const {
    constexpr int kLeast = 8;
    constexpr int kSpare = 2;
    constexpr int kGrowth = 4;
    if (m_editor.isActive()) {
        return std::max<int>(kLeast, std::ssize(m_editor.pieces()[puzzle::kRowHolder]) + kSpare);
    }
    const auto& opening = std::get<zuma::Position>(history().puzzle().opening);
    int room = std::max<int>(kLeast, std::ssize(opening.row) + kSpare);
    for (int moves = 0; moves <= history().length(); ++moves) {
        if (std::ssize(std::get<zuma::Position>(history().positionAfter(moves)).row) >= room) {
            room += kGrowth;
        }
    }
    return room;
}

int ZumaGame::handRoom() const {
    constexpr int kLeastInEditor = 5;
    if (m_editor.isActive()) {
        return std::max<int>(kLeastInEditor,
                             std::ssize(m_editor.pieces()[puzzle::kHandHolder]) + 1);
    }
    const QString stacked = stacks();
    return static_cast<int>(
        stacked.isEmpty()
            ? std::ssize(puzzle::handThroughout(
                  std::get<zuma::Position>(history().puzzle().opening), history().line()))
            : stacked.size());
}

bool ZumaGame::insert(int piece, int gap) {
    const auto colour = board()->colourOf(piece);
    return colour && play(zuma::Move{*colour, gap}, piece);
}

void ZumaGame::survey(int piece) {
    const auto colour = board()->colourOf(piece);
    puzzle::Moves moves;
    for (int gap = 0; colour && gap <= std::ssize(board()->scene()[puzzle::kRowHolder]); ++gap) {
        moves.emplace_back(zuma::Move{*colour, gap});
    }
    coach()->survey(moves);
}

int ZumaGame::busySlot() {
    const auto& row = board()->scene()[puzzle::kRowHolder];
    const auto busy = std::ranges::find_if(
        row, [](const puzzle::Piece& piece) { return piece.mark != puzzle::Piece::Mark::None; });
    return busy == row.end() ? -1 : static_cast<int>(busy - row.begin());
}

void ZumaGame::tryShortcuts() {
    setShortcuts(tr("Trying the usual shortcuts…"));
    m_tryingShortcuts.start([this, start = history().positionAfter(0)](const Job::Ticket& ticket) {
        const search::Limits limits{std::chrono::seconds{4}, Job::kBytesPerSearch};
        const puzzle::Outcome truth = puzzle::solve(start, limits, ticket.stop());
        const auto results =
            truth.status == search::Status::Optimal
                ? zuma::tryShortcuts(std::get<zuma::Position>(start), limits, ticket.stop())
                : std::vector<zuma::ShortcutResult>{};
        return [=, this] {
            QStringList lines{words::verdictOn(truth)};
            if (truth.status == search::Status::Optimal) {
                lines += words::describe(results, truth.length());
            }
            setShortcuts(lines.join(u'\n'));
        };
    });
}

void ZumaGame::setShortcuts(const QString& text) {
    m_shortcuts = text;
    Q_EMIT shortcutsChanged();
}

} // namespace marblewise::app
