#include "paste/ball_names.h"
#include "paste/drafts.h"
#include "paste/lines.h"
#include "paste/spelling.h"
#include "zuma/notation.h"

#include <algorithm>

namespace marblewise::paste {
namespace {

/// Nothing for a plain string of symbols.
std::optional<Cells> listedBalls(std::string_view text) {
    constexpr std::size_t kLongestList = 16 << 10;
    if (text.size() > kLongestList) {
        return std::nullopt;
    }
    Cells balls;
    for (const std::string_view cell : cellsOf(text, separatorOf(text))) {
        const Cells parts = isEmoji(cell) ? charactersOf(cell) : Cells{std::string{cell}};
        balls.insert(balls.end(), parts.begin(), parts.end());
    }
    const bool isList = balls.size() > 2;
    const auto isBall = [&](const std::string& ball) {
        return ball.size() == 1 ? colourFrom(ball[0]).has_value()
                                : namesColour(ball) || (isList && wholeNumber(ball));
    };
    return std::ranges::all_of(balls, isBall) ? std::optional{balls} : std::nullopt;
}

Result<puzzle::Puzzle> puzzleOf(std::string_view row, std::string_view hand) {
    auto plain = zuma::parsePosition(row, hand);
    const auto isList = [](std::string_view text) { return text.find(',') != text.npos; };
    if (plain) {
        return puzzle::Puzzle{std::move(*plain)};
    }
    // Beside a string of symbols, as in "R R B B" and "RB", a word is not a colour's name.
    const auto ballsIn = [&](std::string_view text) {
        auto listed = listedBalls(text);
        const bool symbols = !listed && !isList(text) && zuma::parsePosition(text, "");
        return symbols ? charactersOf(text) : std::move(listed);
    };
    auto balls = ballsIn(row);
    const auto handBalls = hand == "*" ? Cells{} : ballsIn(hand);
    if (!balls || !handBalls) {
        return plain.error();
    }
    const std::size_t rowSize = balls->size();
    balls->insert(balls->end(), handBalls->begin(), handBalls->end());
    const auto colours = ColourTable::of(*balls);
    if (!colours) {
        return colours.error();
    }
    zuma::Position position{.hasAnyBall = hand == "*"};
    for (std::size_t at = 0; at < balls->size(); ++at) {
        (at < rowSize ? position.row : position.hand).push_back(colours->colourOf((*balls)[at]));
    }
    if (auto problem = zuma::whyInvalid(position)) {
        return *problem;
    }
    return puzzle::Puzzle{position, colours->looks()};
}

} // namespace

Entry zumaEntry(std::string_view row, std::string_view hand, int line) {
    row = trimmed(row);
    hand = trimmed(hand);
    auto puzzle = puzzleOf(row, hand == "-" ? "" : hand);
    if (!puzzle) {
        return refusal(puzzle.error(), line);
    }
    Entry entry{.puzzle = std::move(*puzzle), .line = line};
    if (row.empty() || hand.empty()) {
        entry.notes.push_back(
            {row.empty() ? Problem::Code::RowIsBlank : Problem::Code::HandIsBlank});
    }
    return entry;
}

} // namespace marblewise::paste
