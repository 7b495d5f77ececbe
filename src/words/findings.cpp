#include "words/findings.h"

#include "words/verdicts.h"

#include <QCoreApplication>

namespace marblewise::words {
namespace {

using search::Status;

struct Findings {
    Q_DECLARE_TR_FUNCTIONS(Findings)
};

} // namespace

QString headlineOf(const puzzle::Finding& finding, bool isSearching) {
    const auto& [from, here, start] = finding;
    const QString length = moveCount(here.length());
    if (here.hasSolution() && finding.isBetterFromStart()) {
        return (start->isProved() ? Findings::tr("%1 this way; the shortest has %2")
                                  : Findings::tr("%1 this way; %2 from the start"))
            .arg(moveCount(from + here.length()))
            .arg(start->length());
    }
    switch (here.status) {
    case Status::Optimal:
        return from == 0 ? verdictOn(here) : Findings::tr("Shortest from here: %1").arg(length);
    case Status::BestFound:
        return isSearching ? Findings::tr("Best so far: %1").arg(length)
                           : Findings::tr("Best found: %1").arg(length);
    case Status::Reveal:
        return verdictOn(here);
    case Status::Unknown:
        return isSearching ? Findings::tr("Searching…") : Findings::tr("Not known yet");
    case Status::Unsolvable:
        break;
    }
    if (from == 0) {
        return Findings::tr("No solution from the start");
    }
    if (start && start->status == Status::Unsolvable) {
        return Findings::tr("No solution from here, nor from the start");
    }
    if (start && start->status == Status::Optimal) {
        return Findings::tr("No solution from here; %1 from the start")
            .arg(moveCount(start->length()));
    }
    return Findings::tr("No solution from here");
}

QString evidenceFor(const puzzle::Finding& finding, bool isSearching) {
    const auto& [from, here, start] = finding;
    if (here.status == Status::Unsolvable) {
        return start && !start->isProved()
                   ? Findings::tr("From the start: %1").arg(verdictOn(*start))
                   : Findings::tr("Proved: no order of moves wins.");
    }
    if (here.status == Status::Reveal) {
        return Findings::tr(
            "Enter the colour that appears, or paste a new screenshot. What you learn is "
            "kept if you restart the level.");
    }
    if (here.status == Status::Optimal) {
        if (from == 0) {
            return Findings::tr("Proved: nothing shorter exists.");
        }
        QString sum =
            finding.isBetterFromStart()
                ? Findings::tr("Proved: after your %n move(s), it takes %1 more.", nullptr, from)
                      .arg(here.length())
                : Findings::tr("Proved. With your %n move(s) before, that makes %1.", nullptr, from)
                      .arg(from + here.length());
        if (!start || (start->isProved() && finding.isBetterFromStart())) {
            return sum;
        }
        return sum + u' ' +
               (start->lowerBound >= from + here.length()
                    ? Findings::tr("No game from the start is shorter.")
                    : Findings::tr("The shortest from the start is not known."));
    }
    const QString bound = here.hasSolution()
                              ? Findings::tr("Not proved shortest: no solution has fewer than %1.")
                              : Findings::tr("No solution has fewer than %1.");
    const QString known = here.lowerBound > 0 ? bound.arg(moveCount(here.lowerBound)) : QString{};
    const QString why = isSearching ? QString{} : describe(here.interruption);
    return (known + u' ' + why).trimmed();
}

} // namespace marblewise::words
