#include "words/verdicts.h"

#include "words/colours.h"

#include <QCoreApplication>

namespace marblewise::words {
namespace {

struct Verdicts {
    Q_DECLARE_TR_FUNCTIONS(Verdicts)
};

} // namespace

QString moveCount(int moves) {
    return Verdicts::tr("%n move(s)", nullptr, moves);
}

QString verdictOn(const puzzle::Outcome& outcome) {
    switch (outcome.status) {
    case search::Status::Optimal:
        return Verdicts::tr("Shortest: %1").arg(moveCount(outcome.length()));
    case search::Status::Unsolvable:
        return Verdicts::tr("No solution");
    case search::Status::BestFound:
        return Verdicts::tr("Best found: %1, not proved shortest (at least %2)")
            .arg(moveCount(outcome.length()))
            .arg(outcome.lowerBound);
    case search::Status::Unknown:
        break;
    }
    return Verdicts::tr("Not known: a solution would take at least %1")
        .arg(moveCount(outcome.lowerBound));
}

QString describe(search::Interruption interruption) {
    switch (interruption) {
    case search::Interruption::Stopped:
        return Verdicts::tr("The search was stopped.");
    case search::Interruption::Time:
        return Verdicts::tr("The time limit was reached.");
    case search::Interruption::Memory:
        return Verdicts::tr("The memory limit was reached.");
    case search::Interruption::Nodes:
        return Verdicts::tr("The limit on positions was reached.");
    case search::Interruption::None:
        break;
    }
    return {};
}

QString describe(const puzzle::Position& /*position*/, const puzzle::Move& move,
                 const puzzle::Looks& looks) {
    const auto [colour, gap] = std::get<zuma::Move>(move);
    const QString name = nameOf(colour, looks);
    return gap == 0 ? Verdicts::tr("%1 at the front").arg(name)
                    : Verdicts::tr("%1 after ball %2").arg(name, QString::number(gap));
}

} // namespace marblewise::words
