#include "picture/sheet/zuma_rows.h"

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

void addStretch(Block& block, QPointF topLeft, const RowState& state, int first, int end,
                const puzzle::Looks& looks) {
    const auto cells = [&](int from, int to) {
        return QRectF{topLeft.x() + (from - first) * kRowPitch, topLeft.y(),
                      (to - from) * kRowPitch, kRowPitch};
    };
    for (const zuma::Group& group : state.vanishing) {
        const int from = std::max(first, group.first);
        const int to = std::min(end, group.first + group.count);
        if (from < to) {
            block.shapes.emplace_back(vanishingMark(cells(from, to)));
        }
    }
    for (int place = first; place < end; ++place) {
        const QPointF centre = cells(place, place + 1).center();
        if (place == state.inserted) {
            block.shapes.emplace_back(Pointer{{centre.x(), topLeft.y() - 3}});
        }
        block.shapes.emplace_back(ballAt(centre, kRowBall, styleOf(state.row[place], looks)));
    }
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
