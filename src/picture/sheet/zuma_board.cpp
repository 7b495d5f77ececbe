#include "picture/sheet/game_layouts.h"

#include "art/typeface.h"
#include "picture/sheet/typeset.h"
#include "picture/sheet/zuma_rows.h"

#include <QCoreApplication>

#include <algorithm>

namespace marblewise::picture {
namespace {

constexpr double kPointerRoom = 16;
constexpr double kNumberRoom = 16;
constexpr double kLineHeight = kPointerRoom + kRowPitch + kNumberRoom;
constexpr double kHandGap = 14;
constexpr double kCountRoom = 40;
constexpr int kFewestColumns = 8;

/// A board on which every state of a game has the same place.
class ZumaBoard {
    Q_DECLARE_TR_FUNCTIONS(ZumaBoard)

public:
    ZumaBoard(int longest, const zuma::Position& position, const puzzle::Looks& looks, QSizeF room)
        : m_looks{looks}, m_longest{std::max(longest, 1)},
          m_columns{std::max(
              {longest, kFewestColumns, std::min(10, static_cast<int>(position.hand.size()))})} {
        if (width() <= room.width() && !handViewOf(position).isCounted) {
            return;
        }
        int best = m_columns;
        double bestScale = 0;
        for (m_columns = 10; m_columns <= 60; m_columns += 5) {
            const double scale = scaleToFit({width(), rowHeight() + handOf(position).height}, room);
            if (scale > bestScale) {
                best = m_columns;
                bestScale = scale;
            }
        }
        m_columns = best;
    }

    Board with(const RowState& state, const zuma::Position& position) const {
        const int size = static_cast<int>(state.row.size());
        const double left = lines() == 1 ? (m_columns - size) * kRowPitch / 2 : 0;
        Block block;
        for (int line = 0; line < lines(); ++line) {
            const double top = line * kLineHeight + kPointerRoom;
            const int first = line * m_columns;
            const int end = std::min(size, first + m_columns);
            block.shapes.emplace_back(
                Plate{{0, top, width(), kRowPitch}, kRowPitch / 2, Tone::Groove});
            addStretch(block, {left, top}, state, first, end, m_looks);
            for (int place = first; place < end; ++place) {
                addCentredLabel(block,
                                {left + (place - first + 0.5) * kRowPitch, top + kRowPitch + 10},
                                QString::number(place + 1), typeface(12), Tone::Muted);
            }
        }
        addBlock(block, {0, rowHeight()}, handOf(position));
        return {std::move(block), width()};
    }

    std::vector<StepView> stepViewsOf(const zuma::Position& opening,
                                      const ExportContent& content) const {
        std::vector<StepView> views{{.board = with({opening.row}, opening)}};
        zuma::Step step = zuma::settle(opening);
        int number = 0;
        const auto addWaves = [&](const QString& heading, std::optional<int> inserted) {
            int waves = 0;
            for (const zuma::Wave& wave : step.waves) {
                views.push_back({number, heading,
                                 tr("%1: %2").arg(waveName(++waves), lossText(wave)),
                                 with({wave.row, wave.groups, inserted}, step.after)});
                inserted.reset();
            }
        };
        addWaves(tr("Groups vanish before move 1"), std::nullopt);
        for (const puzzle::Move& each : content.outcome.moves) {
            const auto move = std::get<zuma::Move>(each);
            const QString heading = insertionText(content, ++number, step.after);
            step = zuma::play(step.after, move);
            addWaves(heading, move.gap);
            if (step.waves.empty()) {
                views.push_back({number,
                                 heading,
                                 {},
                                 with({.row = step.after.row, .inserted = move.gap}, step.after)});
            }
        }
        views.push_back({.detail = zuma::isWon(step.after) ? tr("The row is cleared") : QString{},
                         .board = with({step.after.row}, step.after)});
        return views;
    }

private:
    double width() const { return m_columns * kRowPitch; }
    int lines() const { return (m_longest + m_columns - 1) / m_columns; }
    double rowHeight() const { return lines() * kLineHeight + kHandGap; }

    /// Centred trays, with their name below.
    Block handOf(const zuma::Position& position) const {
        const auto [name, shown, isCounted] = handViewOf(position);
        const int size = static_cast<int>(shown.size());
        const double pitch = kRowPitch + (isCounted ? kCountRoom : 0);
        const int perLine = static_cast<int>(width() / pitch);
        Block block;
        for (int first = 0; first < std::max(size, 1); first += perLine) {
            const int count = std::min(perLine, size - first);
            const double trayWidth = std::max(count, 1) * pitch;
            const QRectF tray{(width() - trayWidth) / 2, block.height, trayWidth, kRowPitch};
            block.shapes.emplace_back(Plate{tray, 12, Tone::Groove});
            if (position.hasAnyBall) {
                addCentredLabel(block, tray.center(), QStringLiteral("∞"), typeface(24), Tone::Ink);
            }
            for (int place = 0; place < count; ++place) {
                const Colour colour = shown[first + place];
                const QPointF centre{tray.left() + place * pitch + kRowPitch / 2,
                                     tray.center().y()};
                block.shapes.emplace_back(ballAt(centre, kRowBall, styleOf(colour, m_looks)));
                if (isCounted) {
                    addLabel(block, centre + QPointF{kRowPitch / 2, 0},
                             QStringLiteral("×%1").arg(std::ranges::count(position.hand, colour)),
                             typeface(14, QFont::DemiBold), Tone::Ink);
                }
            }
            block.height += kRowPitch + 4;
        }
        addCentredLabel(block, {width() / 2, block.height + kNumberRoom / 2}, name,
                        typeface(13, QFont::DemiBold), Tone::Muted);
        block.height += kNumberRoom;
        return block;
    }

    const puzzle::Looks& m_looks;
    int m_longest;
    int m_columns;
};

} // namespace

Board boardOf(const zuma::Position& position, const puzzle::Looks& looks,
              const Options& /*options*/, QSizeF room) {
    return ZumaBoard{static_cast<int>(position.row.size()), position, looks, room}.with(
        {position.row}, position);
}

std::vector<StepView> stepViewsOf(const zuma::Position& opening, const ExportContent& content,
                                  const Options& /*options*/, QSizeF room) {
    return ZumaBoard{longestRow(opening, content.outcome.moves), opening, content.puzzle.looks,
                     room}
        .stepViewsOf(opening, content);
}

} // namespace marblewise::picture
