#include "picture/sheet/game_layouts.h"

#include "art/typeface.h"
#include "picture/sheet/typeset.h"
#include "picture/sheet/zuma_rows.h"

#include <QCoreApplication>

#include <algorithm>

namespace marblewise::picture {
namespace {

constexpr double kHandGap = 16;
constexpr double kNameRoom = 18;
constexpr int kFewestColumns = 8;

/// A board on which every state of a game has the same place.
class ZumaBoard {
    Q_DECLARE_TR_FUNCTIONS(ZumaBoard)

public:
    ZumaBoard(int longest, const zuma::Position& position, puzzle::Looks looks, QSizeF room)
        : m_looks{std::move(looks)}, m_longest{std::max(longest, 1)},
          m_columns{std::max(
              {longest, kFewestColumns, std::min(10, static_cast<int>(position.hand.size()))})} {
        if (width() <= room.width() && !handViewOf(position).isCounted) {
            return;
        }
        int best = m_columns;
        double bestScale = 0;
        for (m_columns = 10; m_columns <= 60; m_columns += 5) {
            const double scale = scaleToFit(
                {width(), row().bounds().height() + kHandGap + handOf(position).height}, room);
            if (scale > bestScale) {
                best = m_columns;
                bestScale = scale;
            }
        }
        m_columns = best;
    }

    Board with(const RowState& state, const zuma::Position& position) const {
        Block block;
        addRow(block, row(), static_cast<int>(state.row.size()), state, m_looks);
        addBlock(block, {0, block.height + kHandGap}, handOf(position));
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
    Track row() const { return linesFor(m_longest, m_columns); }
    double width() const { return row().bounds().width(); }

    /// A centred tray, with its name below.
    Block handOf(const zuma::Position& position) const {
        const auto [name, shown, isCounted] = handViewOf(position);
        const int size = static_cast<int>(shown.size());
        const Track tray =
            Track::within(width(), Track::Course::Tray, size, kRowPitch, isCounted ? 1.7 : 1.4)
                .at({width() / 2, 0});
        Block block{.height = tray.bounds().bottom() + (isCounted ? kNameRoom : 0) + kNameRoom};
        addBed(block, tray);
        addBalls(block, tray, size, {shown}, m_looks);
        if (position.hasAnyBall) {
            addCentredLabel(block, tray.bounds().center(), QStringLiteral("∞"), typeface(24),
                            Tone::Ink);
        }
        for (int slot = 0; isCounted && slot < size; ++slot) {
            addCentredLabel(
                block, tray.numberAt(slot, size),
                QStringLiteral("×%1").arg(std::ranges::count(position.hand, shown[slot])),
                typeface(14, QFont::DemiBold), Tone::Ink);
        }
        addCentredLabel(block, {width() / 2, block.height - kNameRoom / 2}, name,
                        typeface(13, QFont::DemiBold), Tone::Muted);
        return block;
    }

    puzzle::Looks m_looks;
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
    return ZumaBoard{longestRow(opening, content.outcome.moves), opening, content.looks(), room}
        .stepViewsOf(opening, content);
}

} // namespace marblewise::picture
