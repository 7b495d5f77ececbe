#include "picture/zuma_layout.h"

#include "picture/typeface.h"
#include "picture/typeset.h"
#include "words/verdicts.h"

#include <QCoreApplication>

#include <algorithm>

namespace marblewise::picture {
namespace {

constexpr double kBall = 40;
constexpr double kPitch = 46;
constexpr double kLineGap = 10;
constexpr double kPointerRoom = 10;
constexpr double kRowLeft = kCardPadding + 112; ///< Left of it stand the lines' names.
constexpr double kHandBall = 28;
constexpr int kFewestColumns = 12;
constexpr int kWrappedColumns = 25;
constexpr int kMostColumns = 30;
constexpr int kLongestListedHand = 10; ///< A longer hand is shown as counts.

/// One state of the row.
struct Line {
    const Balls& row;
    std::span<const zuma::Group> vanishing;
    std::optional<int> inserted;
};

int columnsFor(const zuma::Position& opening, const puzzle::Moves& moves) {
    int longest = static_cast<int>(opening.row.size());
    puzzle::Position position = zuma::startOf(opening);
    for (const puzzle::Move& move : moves) {
        longest =
            std::max(longest, static_cast<int>(std::get<zuma::Position>(position).row.size()) + 1);
        position = puzzle::after(position, move);
    }
    return longest > kMostColumns ? kWrappedColumns : std::max(longest, kFewestColumns);
}

class ZumaLayout {
    Q_DECLARE_TR_FUNCTIONS(ZumaLayout)

public:
    ZumaLayout(const Story& story, int columns) : m_story{story}, m_columns{columns} {}

    Sheet layOut(const zuma::Position& opening) const {
        Sheet sheet{.blockWidth = width()};
        zuma::Step step = zuma::settle(opening);
        const bool settles = !step.waves.empty();
        sheet.blocks.push_back(openingCard(opening, step));
        int number = 0;
        for (const puzzle::Move& move : m_story.outcome.moves) {
            const zuma::Position before = step.after;
            step = zuma::play(before, std::get<zuma::Move>(move));
            sheet.blocks.push_back(moveCard(++number, before, std::get<zuma::Move>(move), step));
        }
        if (number > 0 || settles) {
            sheet.blocks.push_back(endCard(step.after));
            sheet.blocks.push_back(key());
        }
        return sheet;
    }

private:
    double width() const { return kRowLeft + m_columns * kPitch + kCardPadding; }

    Block openingCard(const zuma::Position& opening, const zuma::Step& step) const {
        const bool settles = !step.waves.empty();
        OpenCard card =
            openCard({}, settles ? tr("Start: groups vanish before move 1") : tr("Start"), width());
        if (settles) {
            addWaves(card.block, step, std::nullopt);
        } else {
            addPlainRow(card.block, {opening.row});
        }
        addHand(card, opening.hand);
        return closeCard(std::move(card), width());
    }

    Block moveCard(int number, const zuma::Position& before, zuma::Move move,
                   const zuma::Step& step) const {
        const QString what = words::describe(before, move, m_story.puzzle.looks);
        const bool isPlayers = !m_story.ownMoves && number <= m_story.playedFirst;
        OpenCard card = openCard(
            QString::number(number),
            isPlayers ? tr("The player inserts %1").arg(what) : tr("Insert %1").arg(what), width());
        if (step.waves.empty()) {
            addPlainRow(card.block, {.row = step.after.row, .inserted = move.gap});
        } else {
            addWaves(card.block, step, move.gap);
        }
        addHand(card, step.after.hand);
        return closeCard(std::move(card), width());
    }

    Block endCard(const zuma::Position& end) const {
        const bool won = zuma::isWon(end);
        OpenCard card = openCard({}, won ? tr("The row is cleared") : tr("What remains"), width());
        if (!won) {
            addPlainRow(card.block, {end.row});
        }
        addHand(card, end.hand);
        return closeCard(std::move(card), width());
    }

    static Block key() {
        Block block{.height = 28};
        const double middle = 18;
        block.shapes.emplace_back(Pointer{{kCardPadding + 8, middle + 5}});
        const double left = 28 + addLabel(block, {kCardPadding + 26, middle}, tr("inserted ball"),
                                          typeface(14), Tone::Muted);
        block.shapes.emplace_back(vanishingMark({left, middle - 9, 40, 18}));
        addLabel(block, {left + 50, middle}, tr("balls that vanish"), typeface(14), Tone::Muted);
        return block;
    }

    static Plate vanishingMark(const QRectF& box) {
        return {box, box.height() / 2, Tone::Highlight, Plate::Outline::Dashed};
    }

    void addPlainRow(Block& block, const Line& line) const {
        addLine(block, line, tr("Row"),
                tr("%n ball(s)", nullptr, static_cast<int>(line.row.size())));
    }

    void addWaves(Block& block, const zuma::Step& step, std::optional<int> inserted) const {
        int number = 0;
        for (const zuma::Wave& wave : step.waves) {
            int count = 0;
            for (const zuma::Group& group : wave.groups) {
                count += group.count;
            }
            addLine(block, {wave.row, wave.groups, inserted}, tr("Wave %1").arg(++number),
                    tr("%n ball(s) gone", nullptr, count));
            inserted.reset();
        }
    }

    void addLine(Block& block, const Line& line, const QString& name, const QString& detail) const {
        const int size = static_cast<int>(line.row.size());
        const bool wraps = size > m_columns;
        block.height += wraps ? kLineGap : 0;
        for (int first = 0; first < std::max(size, 1); first += m_columns) {
            const bool pointed = line.inserted && *line.inserted / m_columns == first / m_columns;
            const double top =
                block.height + (wraps ? kLineGap / 2 : kLineGap) + (pointed ? kPointerRoom : 0);
            const double middle = top + kPitch / 2;
            if (first == 0) {
                addLabel(block, {kCardPadding, middle - 9}, name, typeface(14, QFont::DemiBold),
                         Tone::Ink);
                addLabel(block, {kCardPadding, middle + 9}, detail, typeface(13), Tone::Muted);
            } else {
                // The place of the stretch's first ball, to find "after ball 57" by.
                const QString place = QString::number(first + 1);
                const QFont font = typeface(12);
                addLabel(block, {kRowLeft - 8 - widthOf(place, font), middle}, place, font,
                         Tone::Muted);
            }
            addStretch(block, line, first, std::min(size, first + m_columns), top);
            block.height = top + kPitch;
        }
    }

    /// The balls from `first` up to `end`, side by side in a groove.
    void addStretch(Block& block, const Line& line, int first, int end, double top) const {
        const auto cells = [&](int from, int to) {
            return QRectF{kRowLeft + (from - first) * kPitch, top, (to - from) * kPitch, kPitch};
        };
        block.shapes.emplace_back(Plate{cells(first, first + m_columns), kPitch / 2, Tone::Groove});
        for (const zuma::Group& group : line.vanishing) {
            const int from = std::max(first, group.first);
            const int to = std::min(end, group.first + group.count);
            if (from < to) {
                block.shapes.emplace_back(vanishingMark(cells(from, to)));
            }
        }
        for (int place = first; place < end; ++place) {
            const QPointF centre = cells(place, place + 1).center();
            if (place == line.inserted) {
                block.shapes.emplace_back(Pointer{{centre.x(), top - 3}});
            }
            addBall(block, centre, kBall, line.row[place]);
        }
    }

    /// Beside the heading if it fits there, or else below the rows.
    void addHand(OpenCard& card, const Balls& hand) const {
        const QFont font = typeface(14, QFont::DemiBold);
        const QString name = hand.empty() ? tr("Hand empty") : tr("Hand");
        const bool counted = std::ssize(hand) > kLongestListedHand;
        const double pitch =
            kHandBall + (counted ? 14 + widthOf(QStringLiteral("×%1").arg(hand.size()), font) : 2);
        Balls shown = hand;
        if (counted) {
            std::ranges::sort(shown);
            shown.erase(std::unique(shown.begin(), shown.end()), shown.end());
        }

        Block& block = card.block;
        const double right = width() - kCardPadding;
        QPointF next{right - pitch * static_cast<double>(shown.size()),
                     kCardPadding + kHeadingHeight / 2};
        const auto startLine = [&] {
            block.height += kLineGap + kHandBall;
            next = {kRowLeft + kLineGap, block.height - kHandBall / 2};
        };
        double nameLeft = next.x() - widthOf(name, font) - (hand.empty() ? 0 : 10);
        if (nameLeft < card.headingRight + 24) {
            nameLeft = kCardPadding;
            startLine();
        }
        addLabel(block, {nameLeft, next.y()}, name, font, Tone::Muted);
        for (const Colour colour : shown) {
            if (next.x() + pitch > right + 1) {
                startLine();
            }
            addBall(block, next + QPointF{kHandBall / 2, 0}, kHandBall, colour);
            if (counted) {
                addLabel(block, next + QPointF{kHandBall + 3, 0},
                         QStringLiteral("×%1").arg(std::ranges::count(hand, colour)), font,
                         Tone::Ink);
            }
            next.rx() += pitch;
        }
    }

    void addBall(Block& block, QPointF centre, double size, Colour colour) const {
        block.shapes.emplace_back(Ball{{centre - QPointF{size, size} / 2, QSizeF{size, size}},
                                       styleOf(colour, m_story.puzzle.looks)});
    }

    const Story& m_story;
    int m_columns;
};

} // namespace

Sheet layOutSteps(const zuma::Position& opening, const Story& story, const Options& /*options*/) {
    return ZumaLayout{story, columnsFor(opening, story.outcome.moves)}.layOut(opening);
}

} // namespace marblewise::picture
