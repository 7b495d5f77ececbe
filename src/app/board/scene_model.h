#pragma once

#include "puzzle/scene.h"

#include <QAbstractListModel>
#include <QColor>
#include <QUrl>
#include <QtQml/qqmlregistration.h>

namespace marblewise::app {

/// The balls on the board, a row each. A ball that leaves keeps its row, so that it can fade out,
/// and come back on undo.
class SceneModel : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A game has one")
    /// The number of balls in each holder. Changes with every scene.
    Q_PROPERTY(QList<int> sizes READ sizes NOTIFY sceneChanged)

public:
    enum Role {
        PieceId = Qt::UserRole,
        Symbol,
        Art,
        ColourName,
        Holder,
        Slot,
        Present,
        Moved,
        Vanishing,
    };

    /// Starts over with other balls.
    void reset(const puzzle::Scene& scene, const puzzle::Looks& looks);
    /// Moves the same balls on.
    void show(const puzzle::Scene& scene);
    void retranslate();

    const puzzle::Scene& scene() const { return m_scene; }
    const puzzle::Looks& looks() const { return m_looks; }
    QList<int> sizes() const;
    std::optional<Colour> colourOf(int piece) const;

    /// -1 where there is none.
    Q_INVOKABLE int pieceAt(int holder, int slot) const;
    Q_INVOKABLE QString symbolOf(int piece) const;
    Q_INVOKABLE QUrl artOf(const QString& symbol) const;
    Q_INVOKABLE QColor fillOf(const QString& symbol) const;
    /// Those of a holder's balls, in order.
    Q_INVOKABLE QString symbolsIn(int holder) const;
    Q_INVOKABLE QString nameOf(const QString& symbol) const;
    Q_INVOKABLE QString labelOf(const QString& symbol) const;
    /// Which of the symbols a typed key means, or empty. Case counts only if both are labels.
    Q_INVOKABLE QString symbolForKey(const QString& key, const QStringList& symbols) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

Q_SIGNALS:
    void sceneChanged();

private:
    struct Row {
        puzzle::Piece piece{};
        int holder = 0;
        int slot = 0;
        bool present = false;

        bool operator==(const Row&) const = default;
    };

    std::vector<Row> rowsFor(const puzzle::Scene& scene) const;

    puzzle::Scene m_scene;
    puzzle::Looks m_looks;
    std::vector<Row> m_rows; ///< By piece id.
};

/// The colour, perhaps the hidden one, that QML names by a one-character string.
std::optional<Colour> colourNamed(const QString& symbol);
QString symbolText(Colour colour);

} // namespace marblewise::app
