#pragma once

#include "app/play/games.h"

#include <QJsonObject>

namespace marblewise::app {

/// The board and the moves that the phone shows: those of the game in the window.
class PhoneBoard {
public:
    explicit PhoneBoard(Games& games) : m_games{games} {}

    /// Catches up with the window. From then on, a search no longer changes the moves given here.
    void update();

    /// Empty while the window holds nothing that was begun.
    QString id() const { return m_json[u"id"].toString(); }
    /// In the terms of resources/phone/board.js.
    const QJsonObject& json() const { return m_json; }
    int length() const { return static_cast<int>(m_shown.moves.size()); }
    /// The same as a file that needs no link.
    QByteArray page() const;

private:
    struct Shown {
        puzzle::Puzzle puzzle;
        puzzle::Moves moves;
        puzzle::Context context;
        QString note; ///< It follows the language.

        bool operator==(const Shown&) const = default;
    };

    picture::ExportContent content() const;

    Games& m_games;
    Shown m_shown;
    QJsonObject m_json;
};

} // namespace marblewise::app
