#pragma once

#include "cli/batch.h"
#include "cli/json.h"

/// The parts that the reports of all commands share.
namespace marblewise::cli {

/// The entry's error and warnings as messages, and the exit status that the outcome calls for.
Report reportOn(const Entry& entry, const puzzle::Outcome& outcome);

/// The fields that say how a puzzle was read.
void addReading(JsonLine& json, const Entry& entry);

/// The fields of `solve --json`.
JsonLine jsonOf(const Entry& entry, const puzzle::Outcome& outcome);

/// reportOn, with jsonOf as its result.
Report jsonReportOn(const Entry& entry, const puzzle::Outcome& outcome);

/// Puts the entry's doubts and what was assumed at the head of a verdict, and takes them out of the
/// messages.
QString afterDoubts(const QString& verdict, const Entry& entry, Report& report);

/// For each of so many searches that only add a remark. Together they get a tenth of the time
/// limit, and at most 2 s.
search::Limits briefly(search::Limits limits, int searches = 1);

/// For a lone level, the verdict under each other reading of what was assumed.
QString otherVerdictLines(const Entry& entry, const search::Limits& limits,
                          const std::stop_token& stop);

/// The move rule on a line, for a game that has several.
QString ruleLine(const puzzle::Position& opening);

/// Why the search ended short of a proof, and the move rule, each on a line. For an unsolvable Ball
/// Sort level it searches, within the limits, for the extra tube that would help.
QString linesAfterVerdict(const puzzle::Position& opening, const puzzle::Outcome& outcome,
                          const search::Limits& limits, const std::stop_token& stop);

/// The verdict, and those, with only a brief search.
QString verdictLines(const puzzle::Position& opening, const puzzle::Outcome& outcome,
                     const search::Limits& limits, const std::stop_token& stop);

/// The answers that came with the puzzle, each on a line with whether it is right.
QString claimLines(const Entry& entry, const puzzle::Outcome& outcome);

/// The moves, which must be legal from the puzzle's start, each with what it sets off.
QString stepLines(const puzzle::Puzzle& puzzle, std::span<const puzzle::Move> moves);

} // namespace marblewise::cli
