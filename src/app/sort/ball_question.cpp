#include "app/sort/ball_question.h"

#include "app/art_for_qml.h"
#include "app/sort/sort_colours.h"
#include "base/mapped.h"
#include "sort/hidden/hidden.h"
#include "words/colours.h"
#include "words/problems.h"

namespace marblewise::app {

BallQuestion::BallQuestion(Game& game, Notice& notice) : m_game{game}, m_notice{notice} {
    connect(game.timeline(), &Timeline::retranslated, this, &BallQuestion::changed);
}

void BallQuestion::follow() {
    m_picked.reset();
    m_question = m_game.editor()->isActive() ? std::nullopt : questionIn(m_game.history());
    m_answer = {m_question ? m_question->carried : 0};
    m_shown = m_question && m_question->hasJustOpened ? mostShown() : 1;
    Q_EMIT changed();
}

bool BallQuestion::hasAnswers() const {
    return !m_game.level().context.hiddenAtFirst.empty() && !m_game.editor()->isActive();
}

void BallQuestion::pick(int tube, int slot) {
    follow();
    const sort::Place place{tube, slot};
    if (!m_game.editor()->isActive() && !m_game.level().mysteryAnswer() &&
        std::get<sort::Position>(m_game.history().position()).hasBallAt(place) &&
        wasHidden(m_game.level(), originOf(place))) {
        m_question.reset();
        m_picked = place;
        Q_EMIT changed();
    }
}

std::optional<sort::Place> BallQuestion::place() const {
    if (!m_question) {
        return m_picked;
    }
    const auto passed = m_answer.carried - m_question->carried + std::ssize(m_answer.colours);
    return m_question->hidden.at(passed);
}

QString BallQuestion::text() const {
    if (!m_question) {
        return m_picked ? tr("Which colour is ball %1 of tube %2, from the bottom?")
                              .arg(m_picked->slot + 1)
                              .arg(tube() + 1)
                        : QString{};
    }
    const auto& now = std::get<sort::Position>(m_game.history().position());
    if (!m_answer.colours.empty()) {
        const puzzle::Looks looks = withUsualLooks(m_game.history().puzzle());
        const auto nameOf = [&](Colour colour) { return words::nameOf(colour, looks); };
        return tr("Tube %1: %2, and then?")
            .arg(QString::number(tube() + 1), mapped<QList>(m_answer.colours, nameOf).join(u", "));
    }
    return (m_question->hidden.front().slot + 1 == now.tubes[tube()].size()
                ? tr("What is on top of tube %1 now?")
                : tr("What is at the bottom of tube %1 now?"))
        .arg(tube() + 1);
}

QList<ColourChoice> BallQuestion::choices() const {
    if (!place()) {
        return {};
    }
    QList<ColourChoice> choices = choicesFor(m_game.history().puzzle(), originOf(*place()));
    if (m_picked) {
        const QString hidden = symbolText(Colour::Hidden);
        choices += {hidden, hidden, tr("not known"), artOf(Colour::Hidden, {}), false, true};
    }
    return choices;
}

void BallQuestion::choose(const QString& symbol) {
    const auto colour = colourNamed(symbol);
    if (colour && m_picked) {
        take(withColours(m_game.level(), {{originOf(*m_picked), *colour}},
                         withUsualLooks(m_game.history().puzzle())));
    } else if (colour && colour != Colour::Hidden && m_question) {
        m_answer.colours.push_back(*colour);
        takeIfComplete();
    }
}

void BallQuestion::setCarried(int balls) {
    if (balls >= 1 && balls <= mostCarried()) {
        m_answer = {balls};
        m_shown = std::min(m_shown, mostShown());
        takeIfComplete();
    }
}

void BallQuestion::setShown(int balls) {
    if (balls >= 1 && balls <= mostShown()) {
        m_shown = balls;
        takeIfComplete();
    }
}

sort::Place BallQuestion::originOf(sort::Place place) const {
    return originsAfter(m_game.history(), m_game.history().cursor()).at(place);
}

void BallQuestion::takeIfComplete() {
    if (std::ssize(m_answer.colours) < m_shown) {
        Q_EMIT changed();
        return;
    }
    m_answer.colours.resize(m_shown);
    take(withAnswer(m_game.level(), m_answer, withUsualLooks(m_game.history().puzzle())));
}

void BallQuestion::take(const Result<puzzle::History>& learnt) {
    follow();
    if (!learnt) {
        m_notice.show(Notice::Kind::Error,
                      words::describe(learnt.error(), withUsualLooks(m_game.history().puzzle())));
        return;
    }
    const auto hiddenIn = [](const puzzle::History& history) {
        return hiddenCount(std::get<sort::Position>(history.position()));
    };
    const bool isGuided = m_game.solver()->finding() || m_game.timeline()->showsSolution();
    const bool hasForgotten = learnt->cursor() == m_game.history().cursor() &&
                              hiddenIn(*learnt) > hiddenIn(m_game.history());
    m_game.correct(*learnt);
    if (hasForgotten) {
        m_game.offerUndo(tr("What no longer adds up is hidden again."));
    }
    if (isGuided && !m_game.timeline()->isWon()) {
        m_game.solve();
    }
}

} // namespace marblewise::app
