#include "picture/sheet/zuma_rows.h"

#include "art/typeface.h"
#include "picture/sheet/typeset.h"
#include "words/verdicts.h"

#include <QCoreApplication>

#include <algorithm>

namespace marblewise::picture {
namespace {

struct ZumaRows {
    Q_DECLARE_TR_FUNCTIONS(ZumaRows)
};

} // namespace

int longestRow(const zuma::Position& opening, const puzzle::Moves& moves) {
    auto longest = opening.row.size();
    zuma::Position position = zuma::startOf(opening);
    for (const puzzle::Move& move : moves) {
        longest = std::max(longest, position.row.size() + 1);
        position = zuma::play(position, std::get<zuma::Move>(move)).after;
    }
    return static_cast<int>(longest);
}

Plate vanishingMark(const QRectF& box) {
    return {box, box.height() / 2, Tone::Highlight, Plate::Outline::Dashed};
}

Ball ballAt(QPointF centre, double size, const BallStyle& style) {
    return {{centre - QPointF{size, size} / 2, QSizeF{size, size}}, style};
}

Track linesFor(int balls, int perLine) {
    constexpr double kSpacing = 1.7; // A number below each ball, and a pointer above.
    return {Track::Course::Lines, balls, perLine, kRowPitch, kSpacing};
}

void addBed(Block& block, const Track& track) {
    block.shapes.emplace_back(Patch{track.bed(), Tone::Groove});
    if (const QPainterPath arrows = track.arrows(); !arrows.isEmpty()) {
        block.shapes.emplace_back(Stroke{arrows, Tone::Muted, 1.5});
    }
    if (const QPainterPath front = track.front(); !front.isEmpty()) {
        block.shapes.emplace_back(Patch{front, Tone::Ink});
    }
}

void addBalls(Block& block, const Track& track, int count, const RowState& state,
              const puzzle::Looks& looks) {
    const QPointF corner{kRowPitch / 2, kRowPitch / 2};
    for (const zuma::Group& group : state.vanishing) {
        const int last = group.first + group.count - 1;
        for (int from = group.first, to = from; to <= last; ++to) {
            if (to == last || track.lineOf(to + 1) != track.lineOf(to)) {
                block.shapes.emplace_back(vanishingMark(
                    {track.centreOf(from, count) - corner, track.centreOf(to, count) + corner}));
                from = to + 1;
            }
        }
    }
    for (int slot = 0; slot < std::ssize(state.row); ++slot) {
        if (slot == state.inserted) {
            block.shapes.emplace_back(Pointer{track.beside(slot, count, 0.5)});
        }
        block.shapes.emplace_back(
            ballAt(track.centreOf(slot, count), kRowBall, styleOf(state.row[slot], looks)));
    }
}

void addRow(Block& block, const Track& track, int count, const RowState& state,
            const puzzle::Looks& looks) {
    constexpr double kBelowNumbers = 6;
    addBed(block, track);
    addBalls(block, track, count, state, looks);
    const QFont font = typeface(12);
    for (int slot = 0; slot < std::ssize(state.row); ++slot) {
        addCentredLabel(block, track.numberAt(slot, count), QString::number(slot + 1), font,
                        Tone::Muted);
    }
    block.height = std::max(block.height, track.bounds().bottom() + kBelowNumbers);
}

HandView handViewOf(const zuma::Position& position) {
    constexpr int kLongestListed = 10;
    HandView view{position.hasAnyBall     ? ZumaRows::tr("Hand: any ball")
                  : position.hand.empty() ? ZumaRows::tr("Hand empty")
                                          : ZumaRows::tr("Hand"),
                  position.hand, std::ssize(position.hand) > kLongestListed};
    if (view.isCounted) {
        std::ranges::sort(view.shown);
        view.shown.erase(std::unique(view.shown.begin(), view.shown.end()), view.shown.end());
    }
    return view;
}

QString insertionText(const ExportContent& content, int number, const zuma::Position& before) {
    const bool isPlayers = !content.ownMoves && number <= content.playedFirst;
    const puzzle::Move& move = content.outcome.moves[number - 1];
    const QString text =
        (isPlayers ? ZumaRows::tr("The player inserts %1") : ZumaRows::tr("Insert %1"))
            .arg(words::describe(before, move, content.puzzle.looks));
    const QString label = content.hasLabels ? words::labelOf(before, move) : QString{};
    return label.isEmpty() ? text : QStringLiteral("%1 · %2").arg(text, label);
}

QString waveName(int number) {
    return ZumaRows::tr("Wave %1").arg(number);
}

QString lossText(const zuma::Wave& wave) {
    int count = 0;
    for (const zuma::Group& group : wave.groups) {
        count += group.count;
    }
    return ZumaRows::tr("%n ball(s) gone", nullptr, count);
}

} // namespace marblewise::picture
