#pragma once

#include "app/game.h"
#include "app/zuma_editor.h"

namespace marblewise::app {

class ZumaGame : public marblewise::app::Game {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace has one")
    Q_PROPERTY(marblewise::app::ZumaEditor* zumaEditor READ editor CONSTANT)

public:
    explicit ZumaGame(Notice& notice);

    /// Plays a ball of the hand.
    Q_INVOKABLE bool insert(int piece, int gap);

    ZumaEditor* editor() override { return &m_editor; }

private:
    ZumaEditor m_editor{*board(), *timeline()};
};

} // namespace marblewise::app
