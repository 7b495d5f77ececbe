#include "words/verdicts.h"

#include "base/mapped.h"
#include "base/overloaded.h"
#include "puzzle/scene.h"
#include "words/colours.h"
#include "words/explanations.h"
#include "words/problems.h"

#include <QCoreApplication>
#include <QStringList>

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
    case search::Status::Reveal:
        return outcome.moves.empty()
                   ? Verdicts::tr("A hidden ball is on top: its colour is needed to go on")
                   : Verdicts::tr("Not solved yet: a hidden ball is uncovered in %1")
                         .arg(moveCount(outcome.length()));
    case search::Status::Unknown:
        break;
    }
    return outcome.lowerBound == 0 ? Verdicts::tr("Not known whether there is a solution")
                                   : Verdicts::tr("Not known: a solution would take at least %1")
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

QString describe(const puzzle::Position& position, const puzzle::Move& move,
                 const puzzle::Looks& looks) {
    const puzzle::Route route = puzzle::routeOf(position, move);
    const QString name = nameIn(position, route.colour, looks);
    const auto insertion = [&](const zuma::Position&) {
        return route.toSlot == 0
                   ? Verdicts::tr("%1 at the front").arg(name)
                   : Verdicts::tr("%1 after ball %2").arg(name, QString::number(route.toSlot));
    };
    const auto transfer = [&](const sort::Position&) {
        const QString load =
            route.count == 1 ? name : name + QStringLiteral(" ×%1").arg(route.count);
        return Verdicts::tr("%1 → %2, %3")
            .arg(route.fromHolder + 1)
            .arg(route.toHolder + 1)
            .arg(load);
    };
    return std::visit(Overloaded{insertion, transfer}, position);
}

QString describeStartOf(const puzzle::Position& position, const puzzle::Move& move,
                        const puzzle::Looks& looks) {
    const QString name = nameIn(position, puzzle::routeOf(position, move).colour, looks);
    return std::visit(Overloaded{[&](zuma::Move) { return Verdicts::tr("play %1").arg(name); },
                                 [&](sort::Move own) {
                                     return Verdicts::tr("move %1 from tube %2")
                                         .arg(name, QString::number(own.from + 1));
                                 }},
                      move);
}

QString labelOf(const puzzle::Position& position, const puzzle::Move& move) {
    return puzzle::visitMove(
        position, move,
        Overloaded{[](const zuma::Position& row, zuma::Move own) {
                       return describe(zuma::labelOf(row, own));
                   },
                   [](const sort::Position&, sort::Move) { return QString{}; }});
}

QString nameOf(sort::Rule rule) {
    switch (rule) {
    case sort::Rule::Run:
        return Verdicts::tr("whole run");
    case sort::Rule::Pour:
        return Verdicts::tr("pour");
    case sort::Rule::Drain:
        return Verdicts::tr("drain");
    case sort::Rule::Ball:
        break;
    }
    return Verdicts::tr("one ball");
}

QString nameOf(sort::Goal goal) {
    switch (goal) {
    case sort::Goal::Unmixed:
        return Verdicts::tr("no mixed tube");
    case sort::Goal::Gathered:
        return Verdicts::tr("one tube a colour");
    case sort::Goal::Sorted:
        break;
    }
    return Verdicts::tr("full tubes");
}

QString describe(const sort::Marks& marks, const puzzle::Looks& looks) {
    QStringList parts;
    for (const sort::Mark mark : marks) {
        switch (mark.kind) {
        case sort::Mark::Kind::Fixed:
            parts += Verdicts::tr("bolted");
            break;
        case sort::Mark::Kind::Only:
            parts += Verdicts::tr("takes only %1").arg(nameOf(mark.colour(), looks));
            break;
        case sort::Mark::Kind::Until:
            parts += Verdicts::tr("closed until %1 is finished").arg(nameOf(mark.colour(), looks));
            break;
        case sort::Mark::Kind::After:
            parts += Verdicts::tr("closed until %n tube(s) stand finished", nullptr, mark.value);
            break;
        case sort::Mark::Kind::Locked:
            parts += Verdicts::tr("locked");
            break;
        case sort::Mark::Kind::Spare:
            parts += Verdicts::tr("spare: must end empty");
            break;
        }
    }
    return parts.join(u", ");
}

QString repeatAdvice() {
    return Verdicts::tr("If some stay behind, pour again");
}

QString ruleLine(const puzzle::Position& position) {
    return std::visit(
        Overloaded{[](const zuma::Position&) { return QString{}; },
                   [](const sort::Position& level) {
                       return level.goal == sort::Goal::Sorted
                                  ? Verdicts::tr("Move rule: %1").arg(nameOf(level.rule))
                                  : Verdicts::tr("Move rule: %1. Goal: %2")
                                        .arg(nameOf(level.rule), nameOf(level.goal));
                   }},
        position);
}

QString describe(const sort::ExtraTubes& extra, const puzzle::Looks& looks) {
    if (extra.whyNoneHelps) {
        return Verdicts::tr("No extra tube of the usual size can help.") + u' ' +
               describe(*extra.whyNoneHelps, looks);
    }
    const auto locked =
        mapped<QList>(extra.unlocked, [](int at) { return QString::number(at + 1); });
    if (extra.capacities.empty()) {
        return locked.isEmpty()
                   ? Verdicts::tr("No extra tube was found that solves it.")
                   : Verdicts::tr("Unlocking %n tube(s) solves it: %1.", nullptr,
                                  static_cast<int>(locked.size()))
                             .arg(locked.join(u", ")) +
                         (locked.size() == 1
                              ? QString{}
                              : u' ' +
                                    (extra.smallestProved
                                         ? Verdicts::tr("Fewer will not do.")
                                         : Verdicts::tr("Whether fewer would do is not known.")));
    }
    const int tubes = static_cast<int>(extra.capacities.size());
    const auto sizes =
        mapped<QList>(extra.capacities, [](int size) { return QString::number(size); });
    const QString help = tubes == 1 ? Verdicts::tr("An extra tube with %n slot(s) solves it.",
                                                   nullptr, extra.capacities[0])
                                    : Verdicts::tr("%1 extra tubes solve it, with %2 slots.")
                                          .arg(tubes)
                                          .arg(sizes.join(u" + "));
    return (locked.isEmpty() ? QString{} : Verdicts::tr("Unlock every locked tube.") + u' ') +
           help + u' ' +
           (extra.smallestProved ? Verdicts::tr("Nothing smaller does.")
                                 : Verdicts::tr("Whether less would do is not known."));
}

} // namespace marblewise::words
