#include "app/board/scene_model.h"

#include "app/art_for_qml.h"
#include "art/palette.h"
#include "words/colours.h"

namespace marblewise::app {

std::optional<Colour> colourNamed(const QString& symbol) {
    if (symbol == symbolText(Colour::Hidden)) {
        return Colour::Hidden;
    }
    return symbol.size() == 1 ? colourFrom(symbol[0].toLatin1()) : std::nullopt;
}

QString symbolText(Colour colour) {
    return QChar::fromLatin1(symbolOf(colour));
}

void SceneModel::reset(const puzzle::Scene& scene, const puzzle::Looks& looks) {
    beginResetModel();
    m_looks = withBareSymbols(looks, ballsOn(scene));
    m_rows.clear();
    m_rows = rowsFor(scene);
    m_scene = scene;
    // The board lays itself out before the new balls appear, or they would fly in.
    Q_EMIT sceneChanged();
    endResetModel();
}

void SceneModel::show(const puzzle::Scene& scene) {
    const std::vector<Row> rows = rowsFor(scene);
    const int known = rowCount();
    // A bare symbol that is new to the board may take its letter back from a named colour.
    const std::size_t colours = m_looks.size();
    m_looks = withBareSymbols(std::move(m_looks), ballsOn(scene));
    m_scene = scene;
    for (int row = 0; row < known; ++row) {
        const Row before = std::exchange(m_rows[row], rows[row]);
        if (m_looks.size() > colours || before.piece.colour != rows[row].piece.colour) {
            Q_EMIT dataChanged(index(row), index(row));
        } else if (before != rows[row]) {
            Q_EMIT dataChanged(index(row), index(row), {Holder, Slot, Present, Moved, Vanishing});
        }
    }
    Q_EMIT sceneChanged();
    if (std::ssize(rows) > known) {
        beginInsertRows({}, known, static_cast<int>(rows.size()) - 1);
        m_rows = rows;
        endInsertRows();
    }
}

void SceneModel::retranslate() {
    if (rowCount() > 0) {
        Q_EMIT dataChanged(index(0), index(rowCount() - 1), {ColourName});
    }
    Q_EMIT sceneChanged();
}

std::vector<SceneModel::Row> SceneModel::rowsFor(const puzzle::Scene& scene) const {
    std::vector<Row> rows = m_rows;
    for (Row& row : rows) {
        row.present = false;
    }
    for (int holder = 0; holder < std::ssize(scene); ++holder) {
        for (int slot = 0; slot < std::ssize(scene[holder]); ++slot) {
            const puzzle::Piece& piece = scene[holder][slot];
            while (std::ssize(rows) <= piece.id) {
                rows.push_back({.piece = {static_cast<int>(rows.size()), Colour::Hidden}});
            }
            rows[piece.id] = {piece, holder, slot, true};
        }
    }
    return rows;
}

QList<int> SceneModel::sizes() const {
    QList<int> sizes;
    for (const auto& holder : m_scene) {
        sizes += static_cast<int>(holder.size());
    }
    return sizes;
}

std::optional<Colour> SceneModel::colourOf(int piece) const {
    if (piece < 0 || piece >= rowCount() || !m_rows[piece].present) {
        return std::nullopt;
    }
    return m_rows[piece].piece.colour;
}

int SceneModel::pieceAt(int holder, int slot) const {
    const bool exists = holder >= 0 && holder < std::ssize(m_scene) && slot >= 0 &&
                        slot < std::ssize(m_scene[holder]);
    return exists ? m_scene[holder][slot].id : -1;
}

QString SceneModel::symbolOf(int piece) const {
    const auto colour = colourOf(piece);
    return colour ? symbolText(*colour) : QString{};
}

QUrl SceneModel::artOf(const QString& symbol) const {
    const auto colour = colourNamed(symbol);
    return colour ? app::artOf(*colour, m_looks) : QUrl{};
}

QColor SceneModel::fillOf(const QString& symbol) const {
    return art::styleOf(colourNamed(symbol).value_or(Colour::Hidden), m_looks).fill;
}

QString SceneModel::symbolsIn(int holder) const {
    QString symbols;
    for (int slot = 0; pieceAt(holder, slot) >= 0; ++slot) {
        symbols += symbolOf(pieceAt(holder, slot));
    }
    return symbols;
}

QString SceneModel::nameOf(const QString& symbol) const {
    const auto colour = colourNamed(symbol);
    return colour ? words::nameOf(*colour, m_looks) : QString{};
}

QString SceneModel::labelOf(const QString& symbol) const {
    return art::styleOf(colourNamed(symbol).value_or(Colour::Hidden), m_looks).symbol;
}

QString SceneModel::symbolForKey(const QString& key, const QStringList& symbols) const {
    for (const auto sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        for (const QString& symbol : symbols) {
            if (labelOf(symbol).compare(key, sensitivity) == 0) {
                return symbol;
            }
        }
    }
    return {};
}

int SceneModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant SceneModel::data(const QModelIndex& index, int role) const {
    if (!checkIndex(index, CheckIndexOption::IndexIsValid)) {
        return {};
    }
    const Row& row = m_rows[index.row()];
    switch (role) {
    case PieceId:
        return row.piece.id;
    case Symbol:
        return symbolText(row.piece.colour);
    case Art:
        return app::artOf(row.piece.colour, m_looks);
    case ColourName:
        return words::nameOf(row.piece.colour, m_looks);
    case Holder:
        return row.holder;
    case Slot:
        return row.slot;
    case Present:
        return row.present;
    case Moved:
        return row.piece.mark == puzzle::Piece::Mark::Moved;
    case Vanishing:
        return row.piece.mark == puzzle::Piece::Mark::Vanishing;
    default:
        return {};
    }
}

QHash<int, QByteArray> SceneModel::roleNames() const {
    return {{PieceId, "pieceId"},       {Symbol, "symbol"}, {Art, "art"},
            {ColourName, "colourName"}, {Holder, "holder"}, {Slot, "slot"},
            {Present, "present"},       {Moved, "moved"},   {Vanishing, "vanishing"}};
}

} // namespace marblewise::app
