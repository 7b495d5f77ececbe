#pragma once

#include "app/play/editor.h"

namespace marblewise::app {

/// Adds the typed row and hand to the editor. They show the opening while it is not active.
class ZumaEditor : public marblewise::app::Editor {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A game has one")
    Q_PROPERTY(QString rowText READ rowText NOTIFY changed)
    Q_PROPERTY(QString handText READ handText NOTIFY changed)

public:
    ZumaEditor(SceneModel& board, Timeline& timeline);

    /// Bad text stays in the fields with its problem, and leaves the board as it is.
    Q_INVOKABLE void type(const QString& row, const QString& hand);

    QString rowText() const;
    QString handText() const;
    QStringList palette() const override;

private:
    struct BadText {
        QString row;
        QString hand;
        Problem problem;
    };

    Draft draftOf(const puzzle::Puzzle& puzzle) override;
    puzzle::Position positionOf(const Draft& draft) const override;
    int capacityOf(int holder) const override;
    std::optional<Problem> problem() const override;
    QVariantMap typing() const override;
    void restoreTyping(const QVariantMap& typing) override;
    zuma::Position shown() const;

    std::optional<BadText> m_badText;
};

} // namespace marblewise::app
