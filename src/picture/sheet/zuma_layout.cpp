#include "picture/sheet/game_layouts.h"

#include "art/typeface.h"
#include "picture/sheet/typeset.h"
#include "picture/sheet/zuma_rows.h"

#include <QCoreApplication>

#include <algorithm>

namespace marblewise::picture {
namespace {

constexpr double kLineGap = 10;
constexpr double kRoomForPointer = 10;
constexpr double kRowLeft = kCardPadding + 112; ///< Left of it stand the lines' names.
constexpr double kHandBall = 28;
constexpr int kNarrowestRow = 12;

int columnsFor(int longest, double widest) {
    const int most = static_cast<int>((widest - kRowLeft - kCardPadding) / kRowPitch);
    // A wrapped row has a round number to the line, to count by.
    return longest > most ? (most - 1) / 5 * 5 : std::max(longest, kNarrowestRow);
}

class ZumaLayout {
    Q_DECLARE_TR_FUNCTIONS(ZumaLayout)

public:
    ZumaLayout(const ExportContent& content, int columns, double tallestCard)
        : m_content{content}, m_columns{columns}, m_tallestCard{tallestCard} {}

    Sheet layOut(const zuma::Position& opening) const {
        Sheet sheet{.blockWidth = width()};
        zuma::Step step = zuma::settle(opening);
        const bool settles = !step.waves.empty();
        addStep(sheet, {}, settles ? tr("Start: groups vanish before move 1") : tr("Start"), step,
                std::nullopt);
        int number = 0;
        for (const puzzle::Move& each : m_content.outcome.moves) {
            const auto move = std::get<zuma::Move>(each);
            const QString heading = insertionText(m_content, ++number, step.after);
            step = zuma::play(step.after, move);
            addStep(sheet, QString::number(number), heading, step, move.gap);
        }
        if (number > 0 || settles) {
            sheet.blocks.push_back(endCard(step.after));
            sheet.blocks.push_back(key());
        }
        return sheet;
    }

private:
    double width() const { return kRowLeft + m_columns * kRowPitch + kCardPadding; }

    /// One card, unless the cascade is too long for any page.
    void addStep(Sheet& sheet, const QString& number, const QString& heading,
                 const zuma::Step& step, std::optional<int> inserted) const {
        OpenCard card = openCard(number, heading, width());
        const auto finishCard = [&] {
            addHand(card, step.after);
            sheet.blocks.push_back(closeCard(std::move(card), width()));
        };
        if (step.waves.empty()) {
            addPlainRow(card.block, {.row = step.after.row, .inserted = inserted});
        }
        int waves = 0;
        for (const zuma::Wave& wave : step.waves) {
            const auto lines = (std::ssize(wave.row) + m_columns - 1) / m_columns;
            if (waves > 0 &&
                card.block.height + static_cast<double>(lines) * (kRowPitch + kLineGap) >
                    m_tallestCard) {
                finishCard();
                card = openCard(number, tr("The cascade goes on"), width());
            }
            addLine(card.block, {wave.row, wave.groups, inserted}, waveName(++waves),
                    lossText(wave));
            inserted.reset();
        }
        finishCard();
    }

    Block endCard(const zuma::Position& end) const {
        const bool won = zuma::isWon(end);
        OpenCard card = openCard({}, won ? tr("The row is cleared") : tr("What remains"), width());
        if (!won) {
            addPlainRow(card.block, {end.row});
        }
        addHand(card, end);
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

    void addPlainRow(Block& block, const RowState& line) const {
        addLine(block, line, tr("Row"),
                tr("%n ball(s)", nullptr, static_cast<int>(line.row.size())));
    }

    void addLine(Block& block, const RowState& line, const QString& name,
                 const QString& detail) const {
        const int size = static_cast<int>(line.row.size());
        const bool wraps = size > m_columns;
        block.height += wraps ? kLineGap : 0;
        for (int first = 0; first < std::max(size, 1); first += m_columns) {
            const bool pointed = line.inserted && *line.inserted / m_columns == first / m_columns;
            const double top =
                block.height + (wraps ? kLineGap / 2 : kLineGap) + (pointed ? kRoomForPointer : 0);
            const double middle = top + kRowPitch / 2;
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
            block.shapes.emplace_back(Plate{
                {kRowLeft, top, m_columns * kRowPitch, kRowPitch}, kRowPitch / 2, Tone::Groove});
            addStretch(block, {kRowLeft, top}, line, first, std::min(size, first + m_columns),
                       m_content.puzzle.looks);
            block.height = top + kRowPitch;
        }
    }

    /// Beside the heading if it fits there, or else below the rows.
    void addHand(OpenCard& card, const zuma::Position& position) const {
        const QFont font = typeface(14, QFont::DemiBold);
        const Balls& hand = position.hand;
        const auto [name, shown, counted] = handViewOf(position);
        const double pitch =
            kHandBall + (counted ? 14 + widthOf(QStringLiteral("×%1").arg(hand.size()), font) : 2);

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
            block.shapes.emplace_back(ballAt(next + QPointF{kHandBall / 2, 0}, kHandBall,
                                             styleOf(colour, m_content.puzzle.looks)));
            if (counted) {
                addLabel(block, next + QPointF{kHandBall + 3, 0},
                         QStringLiteral("×%1").arg(std::ranges::count(hand, colour)), font,
                         Tone::Ink);
            }
            next.rx() += pitch;
        }
    }

    const ExportContent& m_content;
    int m_columns;
    double m_tallestCard;
};

} // namespace

Sheet layOutSteps(const zuma::Position& opening, const ExportContent& content,
                  const Options& /*options*/, QSizeF room) {
    return ZumaLayout{content, columnsFor(longestRow(opening, content.outcome.moves), room.width()),
                      room.height()}
        .layOut(opening);
}

} // namespace marblewise::picture
