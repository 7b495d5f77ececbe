// The libFuzzer target for all that reads users' text: `packaging/dev fuzz`.
#include "paste/moves_text.h"
#include "paste/reader.h"
#include "storage/saved_game.h"
#include "words/problems.h"
#include "words/solution_text.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>

using namespace marblewise;

namespace {

void require(bool holds, const char* promise) {
    if (!holds) {
        std::fprintf(stderr, "Broken: %s\n", promise);
        std::abort();
    }
}

void checkProblem(const Problem& problem) {
    require(!words::describe(problem).isEmpty(), "a problem has words");
}

void checkHistory(const puzzle::History& history) {
    const puzzle::Puzzle& puzzle = history.puzzle();
    require(!puzzle::whyInvalid(puzzle.opening), "what is read is valid");
    require(!puzzle::replay(puzzle.opening, history.ownMoves()).refusal, "own moves are legal");
    require(!puzzle::replay(puzzle.opening, history.line()).refusal, "the line is legal");

    const std::string saved = storage::encodeGame(history).toStdString();
    const auto loaded = storage::decodeGame(saved);
    require(storage::looksLikeSavedGame(saved), "a saved game is known as one");
    require(loaded && loaded->history == history, "a saved game comes back");

    const auto copied = paste::read(puzzle::notationOf(puzzle.opening));
    require(copied.size() == 1 && !copied[0].error && copied[0].puzzle->opening == puzzle.opening,
            "a copied puzzle comes back");
    if (history.length() > 0) {
        const std::string text = words::solutionText(puzzle, history.line(), {}).toStdString();
        require(paste::readMoves(text, puzzle::gameOf(puzzle.opening)) == history.line(),
                "a copied solution comes back");
    }
}

void checkReader(std::string_view bytes, const paste::ReadOptions& options) {
    const paste::Entries entries = paste::read(bytes, options);
    require(!entries.empty(), "there is an entry");
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const paste::Entry entry = entries[index];
        require(entry.puzzle || entry.error, "an entry has a puzzle or an error");
        require(entry.line >= 0 && entry.line <= std::ssize(bytes) + 1, "its line is in the text");
        std::ranges::for_each(entry.notes, checkProblem);
        std::ranges::for_each(entry.doubts, checkProblem);
        require(entry.doubts.empty() || entry.doubtLine > 0, "a doubt has a line");
        if (entry.error) {
            checkProblem(*entry.error);
        } else if (index == 0 || index + 1 == entries.size()) {
            checkHistory(puzzle::History{*entry.puzzle});
        } else {
            require(!puzzle::whyInvalid(entry.puzzle->opening), "what is read is valid");
        }
    }
}

void checkMoves(std::string_view bytes, std::string_view notation) {
    const puzzle::Position opening = *puzzle::parsePosition(notation);
    const puzzle::Game game = puzzle::gameOf(opening);
    const auto moves = paste::readMoves(bytes, game);
    if (!moves) {
        return;
    }
    std::string list;
    for (const puzzle::Move& move : *moves) {
        list += puzzle::notationOf(move) + ' ';
    }
    require(paste::readMoves(list, game) == moves, "moves come back from their notation");
    if (const auto refusal = puzzle::replay(opening, *moves).refusal) {
        checkProblem(*refusal);
    }
}

/// The length picks them, so that an input is nothing but its text.
paste::ReadOptions optionsFor(std::size_t size) {
    if (size % 4 != 0) {
        return {};
    }
    const int choice = static_cast<int>(size / 4);
    return {.rule = choice % 3 == 0 ? std::optional{sort::Rule::Pour} : std::nullopt,
            .capacity = choice % 5 < 3 ? std::optional{2 + (choice % 5)} : std::nullopt,
            .order = choice % 2 == 0 ? std::optional{puzzle::Order::TopFirst} : std::nullopt,
            .addedTubes = choice % 5 == 0 ? 2 : 0};
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view bytes{reinterpret_cast<const char*>(data), size};
    checkReader(bytes, optionsFor(size));
    checkMoves(bytes, "zuma:WWRRBBWW/WRBRW");
    checkMoves(bytes, "sort:pour:3:ABB,BAA,-,-");
    if (const auto level = storage::decodeGame(bytes)) {
        checkHistory(level->history);
    } else {
        checkProblem(level.error());
    }
    return 0;
}
