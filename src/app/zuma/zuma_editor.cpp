#include "app/zuma/zuma_editor.h"

#include "zuma/notation.h"

namespace marblewise::app {

ZumaEditor::ZumaEditor(SceneModel& board, Timeline& timeline)
    : Editor{board, timeline, zuma::Position{}} {
    connect(&board, &SceneModel::sceneChanged, this, [this] {
        if (std::exchange(m_badText, std::nullopt)) {
            Q_EMIT changed();
        }
    });
}

void ZumaEditor::type(const QString& row, const QString& hand) {
    const auto typed =
        zuma::parsePosition(row.trimmed().toStdString(), hand.trimmed().toStdString());
    begin();
    m_badText.reset();
    if (typed) {
        Draft next = draft();
        refill(next.holders[puzzle::kRowHolder], typed->row);
        refill(next.holders[puzzle::kHandHolder], typed->hand);
        next.shape = zuma::Position{.hasAnyBall = typed->hasAnyBall};
        revise(std::move(next));
    } else {
        m_badText = {row, hand, typed.error()};
    }
    Q_EMIT changed();
}

QString ZumaEditor::rowText() const {
    return m_badText ? m_badText->row : QString::fromStdString(symbolsOf(shown().row));
}

QString ZumaEditor::handText() const {
    return m_badText ? m_badText->hand : QString::fromStdString(notationOfHand(shown()));
}

QStringList ZumaEditor::palette() const {
    const zuma::Position position = shown();
    QStringList symbols;
    for (const Balls& balls : {ballsOf("RYBGWOPC"), position.row, position.hand}) {
        for (const Colour colour : balls) {
            symbols += symbolText(colour);
        }
    }
    symbols.removeDuplicates();
    return symbols;
}

Editor::Draft ZumaEditor::draftOf(const puzzle::Puzzle& puzzle) {
    const auto& [row, hand, hasAnyBall] = std::get<zuma::Position>(puzzle.opening);
    return {puzzle::sceneOf(zuma::Position{row, hand}), zuma::Position{.hasAnyBall = hasAnyBall},
            puzzle.looks};
}

puzzle::Position ZumaEditor::positionOf(const Draft& draft) const {
    const Balls hand = ballsIn(draft.holders[puzzle::kHandHolder]);
    return zuma::Position{ballsIn(draft.holders[puzzle::kRowHolder]), hand,
                          hand.empty() && std::get<zuma::Position>(draft.shape).hasAnyBall};
}

int ZumaEditor::capacityOf(int holder) const {
    return holder == puzzle::kRowHolder ? zuma::kMaxRow : zuma::kMaxHand;
}

std::optional<Problem> ZumaEditor::problem() const {
    return m_badText ? m_badText->problem : Editor::problem();
}

QVariantMap ZumaEditor::typing() const {
    return m_badText ? QVariantMap{{"row", m_badText->row}, {"hand", m_badText->hand}}
                     : QVariantMap{};
}

void ZumaEditor::restoreTyping(const QVariantMap& typing) {
    if (!typing.isEmpty()) {
        type(typing["row"].toString(), typing["hand"].toString());
    }
}

zuma::Position ZumaEditor::shown() const {
    return std::get<zuma::Position>(isActive() ? positionOf(draft()) : puzzle().opening);
}

} // namespace marblewise::app
