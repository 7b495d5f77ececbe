#include "puzzle/learning.h"

#include "sort/counts.h"
#include "sort/hidden/hidden.h"

#include <algorithm>

namespace marblewise::puzzle {
namespace {

using sort::Place;

const sort::Position& tubesAfter(const History& history, int moves) {
    return std::get<sort::Position>(history.positionAfter(moves));
}

/// The move in the form that carries so many balls, if one does.
std::optional<sort::Move> carrying(int count, sort::Move move, const sort::Position& position) {
    for (const int most : {0, count}) {
        move.most = most;
        if (!whyIllegal(position, move) && play(position, move).count == count) {
            return move;
        }
    }
    return std::nullopt;
}

/// The moves, for as long as they can carry from `known` what they did from `before`.
Moves heldToTheirLoads(std::span<const Move> moves, sort::Position before, sort::Position known) {
    Moves held;
    for (const Move& move : moves) {
        sort::Step step = play(before, std::get<sort::Move>(move));
        const auto same = carrying(step.count, std::get<sort::Move>(move), known);
        if (!same) {
            break;
        }
        held.emplace_back(*same);
        before = std::move(step.after);
        advance(known, *same);
    }
    return held;
}

History replayedOn(const Puzzle& known, const History& history) {
    const sort::Position& before = tubesAfter(history, 0);
    const sort::Position opening = startOf(std::get<sort::Position>(known.opening));
    std::vector<Line> lines = history.lines();
    for (Line& line : lines) {
        line.moves = heldToTheirLoads(line.moves, before, opening);
    }
    if (conceals(before, opening)) {
        History learnt{known, std::move(lines), history.ownIndex(), history.shownIndex()};
        learnt.seek(history.cursor());
        return learnt;
    }
    // A ball has changed its colour, so the solver's lines no longer hold.
    Moves played = lines[history.shownIndex()].moves;
    played.resize(std::min<std::size_t>(played.size(), history.cursor()), sort::Move{});
    History changed{known};
    for (const Line& line : lines) {
        if (line.isOwn()) {
            changed.addOwn(line.moves);
        }
    }
    changed.addOwn(played);
    changed.seek(history.cursor());
    if (history.isGuessed()) {
        changed.markGuessed();
    }
    return changed;
}

void hideRivals(sort::Position& known, const std::map<Place, Colour>& seen, const Level& level) {
    const auto played = std::span{level.history.line()}.first(level.history.cursor());
    const auto legalMovesIn = [&](const sort::Position& opening) {
        return heldToTheirLoads(played, tubesAfter(level.history, 0), opening).size();
    };
    for (const Place place : level.context.hiddenAtFirst) {
        const auto isItsColour = [&](const auto& sight) { return sight.second == known[place]; };
        if (known.hasBallAt(place) && !seen.contains(place) &&
            std::ranges::any_of(seen, isItsColour)) {
            sort::Position without = known;
            without[place] = Colour::Hidden;
            known = legalMovesIn(without) == legalMovesIn(known) ? without : known;
        }
    }
}

/// The hidden balls that lie in a row with the one in view.
std::vector<Place> inViewIn(const sort::Position& position, int tube) {
    const bool isAtBottom =
        position.rule == sort::Rule::Drain && position[{tube, 0}] == Colour::Hidden;
    const int step = isAtBottom ? 1 : -1;
    std::vector<Place> places;
    for (Place place{tube, isAtBottom ? 0 : position.tubes[tube].size() - 1};
         position.hasBallAt(place) && position[place] == Colour::Hidden; place.slot += step) {
        places.push_back(place);
    }
    return places;
}

} // namespace

std::optional<Question> questionIn(const History& history) {
    const auto* now = std::get_if<sort::Position>(&history.position());
    const std::vector<int> tubes = now != nullptr ? uncoveredTubes(*now) : std::vector<int>{};
    if (tubes.empty()) {
        return std::nullopt;
    }
    const int last = history.cursor() - 1;
    const sort::Position& before = tubesAfter(history, std::max(last, 0));
    const auto move = last < 0 ? sort::Move{-1, -1} : std::get<sort::Move>(history.line()[last]);
    const int tube = std::ranges::count(tubes, move.from) > 0 ? move.from : tubes.front();
    Question question{inViewIn(*now, tube)};
    question.hasJustOpened = isClosed(before.tubes[tube].marks);
    if (tube == move.from && now->rule != sort::Rule::Ball &&
        now->tubes[tube].leavingBall(now->rule) == Colour::Hidden) {
        question.carried = before.tubes[tube].size() - now->tubes[tube].size();
        question.mostCarried =
            question.carried + std::min<int>(question.hidden.size(), now->tubes[move.to].room());
    }
    return question;
}

std::map<Place, Place> originsAfter(const History& history, int moves) {
    const sort::Position& opening = tubesAfter(history, 0);
    std::vector<std::vector<Place>> tubes(opening.tubes.size());
    for (const Place place : placesIn(opening)) {
        tubes[place.tube].push_back(place);
    }
    for (int done = 0; done < moves; ++done) {
        const auto move = std::get<sort::Move>(history.line()[done]);
        std::vector<Place>& source = tubes[move.from];
        while (std::ssize(source) > tubesAfter(history, done + 1).tubes[move.from].size()) {
            const auto leaving =
                opening.rule == sort::Rule::Drain ? source.begin() : source.end() - 1;
            tubes[move.to].push_back(*leaving);
            source.erase(leaving);
        }
    }
    std::map<Place, Place> origins;
    for (const Place place : placesIn(tubesAfter(history, moves))) {
        origins[place] = tubes[place.tube][place.slot];
    }
    return origins;
}

bool wasHidden(const Level& level, Place origin) {
    const sort::Position& opening = tubesAfter(level.history, 0);
    return opening.hasBallAt(origin) &&
           (opening[origin] == Colour::Hidden || level.context.hiddenAtFirst.contains(origin));
}

bool mayLeaveBallsBehind(const Level& level, int move) {
    const History& history = level.history;
    if (level.context.hiddenAtFirst.empty() || gameOf(history.position()) != Game::Sort ||
        move >= history.length()) {
        return false;
    }
    const int tube = std::get<sort::Move>(history.line()[move]).from;
    const auto sizeAfter = [&](int moves) { return tubesAfter(history, moves).tubes[tube].size(); };
    int lowestTop = sort::kMaxCapacity; // No ball below it has been in view.
    for (int moves = 0; moves <= move; ++moves) {
        lowestTop = std::min(lowestTop, sizeAfter(moves) - 1);
    }
    if (tubesAfter(history, 0).rule == sort::Rule::Drain) {
        return sizeAfter(move) - sizeAfter(move + 1) > 1;
    }
    const auto first = level.context.hiddenAtFirst.lower_bound({tube, sizeAfter(move + 1)});
    return first != level.context.hiddenAtFirst.end() && *first < Place{tube, lowestTop};
}

Result<History> withColours(const Level& level, const std::map<Place, Colour>& seen,
                            const Looks& looksIfNew) {
    const sort::Position& before = tubesAfter(level.history, 0);
    sort::Position known = before;
    std::optional<Problem> refusal;
    for (const auto& [place, colour] : seen) {
        if (std::exchange(known[place], colour) != colour) {
            refusal = Problem{Problem::Code::ColourRuledOut, {place.tube + 1, colour}};
        }
    }
    if (!refusal) {
        return level.history;
    }
    if (whyInvalid(known)) {
        hideRivals(known, seen, level);
    }
    if (whyInvalid(known)) {
        return *refusal;
    }
    Looks looks = level.history.puzzle().looks;
    for (const auto& [place, colour] : seen) {
        if (looksIfNew.contains(colour) &&
            std::ranges::count(talliesOf(before), colour, &Tally::colour) == 0) {
            looks[colour] = looksIfNew.at(colour);
        }
    }
    return replayedOn({startOf(known), looks}, level.history);
}

std::optional<History> withMendedOpening(const History& history, const Puzzle& mended) {
    constexpr int kMostMended = 4;
    const auto* level = std::get_if<sort::Position>(&mended.opening);
    if (level == nullptr) {
        return std::nullopt;
    }
    const sort::Position& before = tubesAfter(history, 0);
    const auto places = placesIn(before);
    const auto differs = [&](Place place) {
        return !level->hasBallAt(place) || (*level)[place] != before[place];
    };
    if (std::ranges::count_if(places, differs) >
        std::min<std::ptrdiff_t>(kMostMended, std::ssize(places) / 4)) {
        return std::nullopt;
    }
    return replayedOn(mended, history);
}

Result<History> withAnswer(const Level& level, const Answer& answer, const Looks& looksIfNew) {
    const auto question = questionIn(level.history);
    if (!question || answer.carried > question->mostCarried ||
        std::ssize(answer.colours) > question->hiddenAfter(answer.carried)) {
        return Problem{Problem::Code::NothingToLearn};
    }
    const int cursor = level.history.cursor();
    Balls colours = answer.colours;
    if (answer.carried > question->carried) {
        const sort::Position& before = tubesAfter(level.history, cursor - 1);
        colours.insert(colours.begin(), answer.carried - question->carried,
                       before.tubes[question->hidden[0].tube].leavingBall(before.rule));
    }
    const auto origins = originsAfter(level.history, cursor);
    std::map<Place, Colour> seen;
    for (std::size_t at = 0; at < colours.size(); ++at) {
        seen[origins.at(question->hidden[at])] = colours[at];
    }
    Result<History> learnt = withColours(level, seen, looksIfNew);
    if (learnt && answer.carried != question->carried) {
        learnt->seek(cursor - 1);
        const auto last = std::get<sort::Move>(level.history.line()[cursor - 1]);
        if (const auto move = carrying(answer.carried, last, tubesAfter(*learnt, cursor - 1))) {
            learnt->play(*move);
        }
    }
    return learnt;
}

} // namespace marblewise::puzzle
