#include "puzzle/level.h"

#include "base/text.h"

namespace marblewise::puzzle {
namespace {

using Code = Problem::Code;

/// For a doubt whose argument lists tubes, as in "2, 5". Says whether none is left.
bool strikeChangedTubes(Problem& doubt, const sort::Position& before, const sort::Position& after) {
    auto* listed =
        doubt.arguments.empty() ? nullptr : std::get_if<std::string>(doubt.arguments.data());
    if (listed == nullptr || after.tubeCount() != before.tubeCount()) {
        return false;
    }
    std::string left;
    for (const std::string_view number : split(*listed, ',')) {
        const int tube = wholeNumber(trimmed(number)).value_or(0) - 1;
        const bool isAnswered = tube >= 0 && tube < after.tubeCount() &&
                                (doubt.code == Code::OddTubeSizes
                                     ? after.tubes[tube].capacity != before.tubes[tube].capacity
                                     : after.tubes[tube].marks != before.tubes[tube].marks);
        left += isAnswered ? "" : (left.empty() ? "" : ", ") + std::string{trimmed(number)};
    }
    *listed = left;
    return left.empty();
}

bool answers(Problem& doubt, const sort::Position& before, const sort::Position& after) {
    switch (doubt.code) {
    case Code::TubesLookCurtained:
    case Code::TubesMayBeLocked:
    case Code::TubesMayBeSpecial:
    case Code::OddTubeSizes:
        return strikeChangedTubes(doubt, before, after);
    case Code::NoRoomListed:
        return after.tubeCount() > before.tubeCount();
    default:
        return false;
    }
}

bool answers(const Problem& doubt, const zuma::Position& /*before*/, const zuma::Position& after) {
    return doubt.code == Code::AnyHandAssumed && !after.hasAnyBall;
}

} // namespace

bool SeriesLevel::opensAs(const Position& opening) const {
    const auto* shown = std::get_if<sort::Position>(&opening);
    const auto* whole = std::get_if<sort::Position>(&dealt);
    return opening == dealt || (series == Series::Mystery && shown != nullptr && whole != nullptr &&
                                conceals(*shown, *whole));
}

void Doubts::answerBy(const Position& before, const Position& after) {
    std::vector<Problem> open;
    for (Problem doubt : reasons) {
        const auto isAnswered = [&]<class Own>(const Own& own) {
            return answers(doubt, std::get<Own>(before), own);
        };
        if (!std::visit(isAnswered, after)) {
            open.push_back(doubt);
        }
    }
    *this = open.empty() ? Doubts{} : Doubts{open, line, source};
}

std::optional<sort::Position> Level::mysteryAnswer() const {
    const auto* shown = std::get_if<sort::Position>(&history.puzzle().opening);
    const auto* dealt =
        context.series ? std::get_if<sort::Position>(&context.series->dealt) : nullptr;
    if (shown == nullptr || dealt == nullptr) {
        return std::nullopt;
    }
    sort::Position answer = *shown;
    for (int tube = 0; tube < std::min(answer.tubeCount(), dealt->tubeCount()); ++tube) {
        answer.tubes[tube].balls = dealt->tubes[tube].balls;
    }
    return conceals(*shown, answer) ? std::optional{answer} : std::nullopt;
}

const SeriesLevel* Level::seriesLevel() const {
    return context.series && context.series->opensAs(history.puzzle().opening) ? &*context.series
                                                                               : nullptr;
}

} // namespace marblewise::puzzle
