#include "puzzle/hardness.h"

#include "base/overloaded.h"
#include "sort/casual_player.h"
#include "sort/hidden/hidden.h"
#include "sort/likeness.h"
#include "zuma/casual_player.h"

#include <algorithm>

namespace marblewise::puzzle {
namespace {

/// With its colours named in the order in which the row has them, and then by their numbers.
zuma::Position renamed(zuma::Position position) {
    std::vector<Tally> order;
    std::vector<Tally> inHand;
    addToTallies(order, position.row);
    addToTallies(inHand, position.hand);
    std::ranges::sort(inHand, {}, &Tally::count);
    for (const Tally& tally : inHand) {
        addToTallies(order, Balls{tally.colour});
    }
    for (Balls* balls : {&position.row, &position.hand}) {
        for (Colour& ball : *balls) {
            ball = Colour{
                kColourSymbols[std::ranges::find(order, ball, &Tally::colour) - order.begin()]};
        }
    }
    std::ranges::sort(position.hand);
    return position;
}

/// The same for every puzzle that differs only in colour names or mirroring.
zuma::Position standardOf(zuma::Position position) {
    const zuma::Position forwards = renamed(position);
    std::ranges::reverse(position.row);
    return std::min(forwards, renamed(position), [](const auto& one, const auto& other) {
        return std::tie(one.row, one.hand) < std::tie(other.row, other.hand);
    });
}

std::optional<int> failuresIn(const zuma::Position& opening, const std::stop_token& stop) {
    constexpr std::uint64_t kNodes = 2'000'000; // Not a time, which would differ from run to run.
    const Position start = startOf(Position{standardOf(opening)});
    const Outcome best = solve(start, {.nodes = kNodes}, stop);
    const int par = best.hasSolution() ? best.length() : zuma::kMaxHand;
    return zuma::casualMisses(std::get<zuma::Position>(start), par, Hardness::kGames);
}

std::optional<int> failuresIn(const sort::Position& opening, const std::stop_token& /*stop*/) {
    const sort::Position start = startOf(opening);
    if (hiddenCount(start) > 0) {
        return std::nullopt;
    }
    return casualLosses(likenessOf(start).ordered, Hardness::kGames);
}

} // namespace

std::optional<Hardness> hardnessOf(const Position& opening, const std::stop_token& stop) {
    const auto failures =
        std::visit([&](const auto& own) { return failuresIn(own, stop); }, opening);
    return failures ? std::optional{Hardness{gameOf(opening), *failures}} : std::nullopt;
}

std::optional<int> Duplicates::add(const Position& opening, int place) {
    const std::string fingerprint = std::visit(
        Overloaded{
            [](const zuma::Position& own) { return notationOf(Position{standardOf(own)}); },
            [](const sort::Position& own) { return std::to_string(likenessOf(own).fingerprint); }},
        opening);
    const auto* level = std::get_if<sort::Position>(&opening);
    for (auto [seen, end] = m_byFingerprint.equal_range(fingerprint); seen != end; ++seen) {
        if (level == nullptr ||
            isSameLevel(*level, std::get<sort::Position>(seen->second.position))) {
            return seen->second.place;
        }
    }
    m_byFingerprint.emplace(fingerprint, Seen{opening, place});
    return std::nullopt;
}

} // namespace marblewise::puzzle
