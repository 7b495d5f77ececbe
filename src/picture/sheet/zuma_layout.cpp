#include "picture/sheet/game_layouts.h"

#include "art/typeface.h"
#include "picture/sheet/typeset.h"
#include "picture/sheet/zuma_rows.h"

#include <QCoreApplication>

#include <algorithm>

namespace marblewise::picture {
namespace {

constexpr double kLineGap = 10;
constexpr double kRowLeft = kCardPadding + 112; ///< Left of it stand the lines' names.
constexpr double kHandBall = 28;
constexpr int kNarrowestRow = 12;

double cardWidthFor(int longest, int columns) {
    return kRowLeft + linesFor(longest, columns).bounds().width() + kCardPadding;
}

int columnsFor(int longest, double widest) {
    constexpr int kRound = 5; // A wrapped row has a round number to the line, to count by.
    if (const int columns = std::max(longest, kNarrowestRow);
        cardWidthFor(longest, columns) <= widest) {
        return columns;
    }
    int columns = kRound;
    while (columns + kRound < longest && cardWidthFor(longest, columns + kRound) <= widest) {
        columns += kRound;
    }
    return columns;
}

class ZumaLayout {
    Q_DECLARE_TR_FUNCTIONS(ZumaLayout)

public:
    ZumaLayout(const ExportContent& content, int longest, QSizeF room)
        : m_content{content}, m_columns{columnsFor(longest, room.width())},
          m_width{cardWidthFor(longest, m_columns)}, m_tallestCard{room.height()} {}

    Sheet layOut(const zuma::Position& opening) const {
        Sheet sheet{.blockWidth = m_width};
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
    /// One card, unless the cascade is too long for any page.
    void addStep(Sheet& sheet, const QString& number, const QString& heading,
                 const zuma::Step& step, std::optional<int> inserted) const {
        OpenCard card = openCard(number, heading, m_width);
        const auto finishCard = [&] {
            addHand(card, step.after);
            sheet.blocks.push_back(closeCard(std::move(card), m_width));
        };
        if (step.waves.empty()) {
            addPlainRow(card.block, {.row = step.after.row, .inserted = inserted});
        }
        int waves = 0;
        for (const zuma::Wave& wave : step.waves) {
            const QRectF lines = linesFor(static_cast<int>(wave.row.size()), m_columns).bounds();
            if (waves > 0 && card.block.height + lines.height() > m_tallestCard) {
                finishCard();
                card = openCard(number, tr("The cascade goes on"), m_width);
            }
            addLine(card.block, {wave.row, wave.groups, inserted}, waveName(++waves),
                    lossText(wave));
            inserted.reset();
        }
        finishCard();
    }

    Block endCard(const zuma::Position& end) const {
        const bool won = zuma::isWon(end);
        OpenCard card = openCard({}, won ? tr("The row is cleared") : tr("What remains"), m_width);
        if (!won) {
            addPlainRow(card.block, {end.row});
        }
        addHand(card, end);
        return closeCard(std::move(card), m_width);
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
        const Track track = linesFor(static_cast<int>(line.row.size()), m_columns)
                                .at({(kRowLeft + m_width - kCardPadding) / 2, block.height});
        const double middle = track.centreOf(0, m_columns).y();
        addLabel(block, {kCardPadding, middle - 9}, name, typeface(14, QFont::DemiBold), Tone::Ink);
        addLabel(block, {kCardPadding, middle + 9}, detail, typeface(13), Tone::Muted);
        addRow(block, track, m_columns, line, m_content.looks());
    }

    /// Beside the heading if it fits there, or else below the rows.
    void addHand(OpenCard& card, const zuma::Position& position) const {
        const QFont font = typeface(14, QFont::DemiBold);
        const Balls& hand = position.hand;
        const auto [name, shown, counted] = handViewOf(position);
        const double pitch =
            kHandBall + (counted ? 14 + widthOf(QStringLiteral("×%1").arg(hand.size()), font) : 2);

        Block& block = card.block;
        const double right = m_width - kCardPadding;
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
                                             styleOf(colour, m_content.looks())));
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
    double m_width;
    double m_tallestCard;
};

} // namespace

Sheet layOutSteps(const zuma::Position& opening, const ExportContent& content,
                  const Options& /*options*/, QSizeF room) {
    return ZumaLayout{content, longestRow(opening, content.outcome.moves), room}.layOut(opening);
}

} // namespace marblewise::picture
