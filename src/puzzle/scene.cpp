#include "puzzle/scene.h"

#include "base/overloaded.h"

#include <algorithm>
#include <cassert>
#include <set>

namespace marblewise::puzzle {
namespace {

std::vector<Balls> holdersOf(const zuma::Position& position) {
    return {position.row, offeredHand(position)};
}

std::vector<Balls> holdersOf(const sort::Position& position) {
    std::vector<Balls> holders(position.tubes.size());
    std::ranges::transform(position.tubes, holders.begin(), &sort::Tube::balls);
    return holders;
}

Route routeIn(const zuma::Position& /*position*/, zuma::Move move) {
    return {move.colour, 1, kHandHolder, kRowHolder, move.gap};
}

Route routeIn(const sort::Position& position, sort::Move move) {
    const sort::Step step = play(position, move);
    return {step.colour, step.count, move.from, move.to, position.tubes[move.to].size()};
}

Scene unmarked(Scene scene) {
    for (auto& holder : scene) {
        for (Piece& piece : holder) {
            piece.mark = Piece::Mark::None;
        }
    }
    return scene;
}

std::vector<Scene> cascade(Scene scene, const std::vector<zuma::Wave>& waves) {
    std::vector<Scene> scenes;
    std::vector<Piece>& row = scene[kRowHolder];
    for (const zuma::Wave& wave : waves) {
        for (const auto [first, count] : wave.groups) {
            for (Piece& piece : std::span{row}.subspan(first, count)) {
                piece.mark = Piece::Mark::Vanishing;
            }
        }
        scenes.push_back(scene);
        std::erase_if(row, [](const Piece& piece) { return piece.mark == Piece::Mark::Vanishing; });
    }
    scenes.push_back(std::move(scene));
    return scenes;
}

/// For the hand `*`, which always holds the newest piece.
int nextIdIn(const std::vector<Piece>& hand) {
    return std::ranges::max(hand, {}, &Piece::id).id + 1;
}

std::vector<Scene> scenesOf(Scene scene, const zuma::Position& position, zuma::Move move,
                            int piece) {
    std::vector<Piece>& hand = scene[kHandHolder];
    if (std::ranges::count(hand, move.colour, &Piece::colour) == 0) {
        hand.push_back({nextIdIn(hand), move.colour});
    }
    auto taken = std::ranges::find(hand, Piece{piece, move.colour});
    if (taken == hand.end()) {
        taken = std::ranges::find(hand, move.colour, &Piece::colour);
    }
    scene[kRowHolder].insert(scene[kRowHolder].begin() + move.gap,
                             {taken->id, move.colour, Piece::Mark::Moved});
    if (position.hasAnyBall) {
        taken->id = nextIdIn(hand);
    } else {
        hand.erase(taken);
    }
    return cascade(std::move(scene), play(position, move).waves);
}

std::vector<Scene> scenesOf(Scene scene, const sort::Position& position, sort::Move move,
                            int /*piece*/) {
    for (int left = play(position, move).count; left > 0; --left) {
        std::vector<Piece>& source = scene[move.from];
        const auto leaving = position.rule == sort::Rule::Drain ? source.begin() : source.end() - 1;
        scene[move.to].push_back({leaving->id, leaving->colour, Piece::Mark::Moved});
        source.erase(leaving);
    }
    return {std::move(scene)};
}

/// Whether the scene has the position's balls in their order, each with an id of its own. Zuma's
/// hand is left out of the comparison, as it keeps the order in which the player took from it.
[[maybe_unused]] bool shows(const Scene& scene, const Position& position) {
    const Scene wanted = sceneOf(position);
    std::set<int> ids;
    bool isRight = scene.size() == wanted.size();
    for (std::size_t at = 0; isRight && at < scene.size(); ++at) {
        const bool isHand = gameOf(position) == Game::Zuma && at == kHandHolder;
        isRight = (isHand ||
                   std::ranges::equal(scene[at], wanted[at], {}, &Piece::colour, &Piece::colour)) &&
                  std::ranges::all_of(scene[at],
                                      [&](Piece piece) { return ids.insert(piece.id).second; });
    }
    return isRight;
}

} // namespace

Route routeOf(const Position& position, const Move& move) {
    return visitMove(position, move,
                     [](const auto& own, auto ownMove) { return routeIn(own, ownMove); });
}

Balls handThroughout(const zuma::Position& opening, const Moves& moves) {
    Balls hand = offeredHand(opening);
    for (const Move& move : moves) {
        if (const Colour colour = std::get<zuma::Move>(move).colour;
            std::ranges::count(hand, colour) == 0) {
            hand.push_back(colour);
        }
    }
    return hand;
}

Balls ballsOn(const Scene& scene) {
    Balls balls;
    for (const auto& holder : scene) {
        std::ranges::transform(holder, std::back_inserter(balls), &Piece::colour);
    }
    return balls;
}

Scene sceneOf(const Position& position) {
    Scene scene;
    int id = 0;
    for (const Balls& balls :
         std::visit([](const auto& own) { return holdersOf(own); }, position)) {
        auto& holder = scene.emplace_back();
        for (const Colour colour : balls) {
            holder.push_back({id++, colour});
        }
    }
    return scene;
}

std::vector<Scene> scenesOfOpening(const Position& opening) {
    return std::visit(Overloaded{[&](const zuma::Position& own) {
                                     return cascade(sceneOf(opening), zuma::settle(own).waves);
                                 },
                                 [&](const sort::Position&) {
                                     return std::vector<Scene>{sceneOf(startOf(opening))};
                                 }},
                      opening);
}

std::vector<Scene> scenesOfMove(const Scene& before, const Position& position, const Move& move,
                                int piece) {
    assert(shows(before, position) && !whyIllegal(position, move));
    auto scenes = visitMove(position, move, [&](const auto& own, auto ownMove) {
        return scenesOf(unmarked(before), own, ownMove, piece);
    });
    assert(shows(scenes.back(), after(position, move)));
    return scenes;
}

} // namespace marblewise::puzzle
