#include "zuma/notation.h"

#include "base/text.h"

namespace marblewise::zuma {
namespace {

using Code = Problem::Code;

std::optional<Problem> firstBadBall(std::string_view symbols, Code code) {
    for (std::size_t at = 0; at < symbols.size(); ++at) {
        if (!colourFrom(symbols[at])) {
            return Problem{code, {characterAt(symbols, at), static_cast<int>(at) + 1}};
        }
    }
    return std::nullopt;
}

} // namespace

Result<Position> parsePosition(std::string_view text) {
    const std::size_t slash = text.find('/');
    if (slash == std::string_view::npos) {
        return firstBadBall(text, Code::BadBallInRow).value_or(Problem{Code::MissingHand});
    }
    return parsePosition(text.substr(0, slash), text.substr(slash + 1));
}

Result<Position> parsePosition(std::string_view row, std::string_view hand) {
    if (auto problem = firstBadBall(row, Code::BadBallInRow)) {
        return *problem;
    }
    const bool hasAnyBall = hand == "*";
    hand = hasAnyBall ? "" : hand;
    if (auto problem = firstBadBall(hand, Code::BadBallInHand)) {
        return *problem;
    }
    Position position{ballsOf(row), ballsOf(hand), hasAnyBall};
    if (auto problem = whyInvalid(position)) {
        return *problem;
    }
    return position;
}

Result<Move> parseMove(std::string_view text) {
    if (text.size() >= 3 && text[1] == '@') {
        const auto colour = colourFrom(text[0]);
        const auto gap = wholeNumber(text.substr(2));
        if (colour && gap) {
            return Move{*colour, *gap};
        }
    }
    return Problem{Code::BadZumaMove, {std::string{text}}};
}

std::string notationOf(const Position& position) {
    return std::string{kPrefix} + symbolsOf(position.row) + '/' + notationOfHand(position);
}

std::string notationOfHand(const Position& position) {
    return position.hasAnyBall ? "*" : symbolsOf(position.hand);
}

std::string notationOf(Move move) {
    return std::string{symbolOf(move.colour), '@'} + std::to_string(move.gap);
}

} // namespace marblewise::zuma
