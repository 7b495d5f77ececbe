#pragma once

#include "app/play/game.h"
#include "app/sort/colour_choices.h"
#include "puzzle/learning.h"

namespace marblewise::app {

/// Asks what a tube shows once hidden balls have come into view, or for the true colour of a ball
/// that the player has picked. The window and the phone both show it.
class BallQuestion : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game has one")
    /// -1 while nothing is asked.
    Q_PROPERTY(int tube READ tube NOTIFY changed)
    Q_PROPERTY(QString text READ text NOTIFY changed)
    /// A colourChoice for each colour on offer.
    Q_PROPERTY(QVariantList choices READ choiceList NOTIFY changed)
    /// How many balls the last move carried, and how many it may have. 0 unless that is asked.
    Q_PROPERTY(int carried READ carried WRITE setCarried NOTIFY changed)
    Q_PROPERTY(int mostCarried READ mostCarried NOTIFY changed)
    /// How many hidden balls show. The answer is taken once each has its colour.
    Q_PROPERTY(int shown READ shown WRITE setShown NOTIFY changed)
    Q_PROPERTY(int mostShown READ mostShown NOTIFY changed)
    Q_PROPERTY(bool canCancel READ canCancel NOTIFY changed)

public:
    BallQuestion(Game& game, Notice& notice);

    Q_INVOKABLE void choose(const QString& symbol);
    /// Asks about a ball on the board, if it is or was hidden. Any other place ends that.
    Q_INVOKABLE void pick(int tube, int slot);
    /// Whether the level has balls that can be picked.
    bool hasAnswers() const;

    int tube() const { return place() ? place()->tube : -1; }
    /// Of the ball whose colour comes next.
    std::optional<sort::Place> place() const;
    QString text() const;
    QList<ColourChoice> choices() const;
    QVariantList choiceList() const { return QVariant::fromValue(choices()).value<QVariantList>(); }
    int carried() const { return m_answer.carried; }
    void setCarried(int balls);
    int mostCarried() const { return m_question ? m_question->mostCarried : 0; }
    int shown() const { return m_shown; }
    void setShown(int balls);
    int mostShown() const { return m_question ? m_question->hiddenAfter(m_answer.carried) : 0; }
    bool canCancel() const { return m_picked || !m_answer.colours.empty(); }

    /// Asks afresh about what is on the board.
    void follow();

Q_SIGNALS:
    void changed();

private:
    sort::Place originOf(sort::Place place) const;
    void takeIfComplete();
    void take(const Result<puzzle::History>& learnt);

    Game& m_game;
    Notice& m_notice;
    std::optional<puzzle::Question> m_question;
    puzzle::Answer m_answer;
    int m_shown = 1;
    std::optional<sort::Place> m_picked;
};

} // namespace marblewise::app
