#include "app/sort/colour_choices.h"

#include "app/art_for_qml.h"
#include "app/board/scene_model.h"
#include "app/sort/sort_colours.h"
#include "words/colours.h"

namespace marblewise::app {

QList<ColourChoice> choicesFor(const puzzle::Puzzle& level, sort::Place place) {
    const auto& opening = std::get<sort::Position>(level.opening);
    const Balls seen = coloursNamedIn(opening);
    const puzzle::Looks looks = withBareSymbols(withUsualLooks(level), seen);
    // The change of a known ball may put the counts right, or another change after it.
    const auto isPossible = [&](Colour colour) {
        sort::Position guess = opening;
        return !guess.hasBallAt(place) || std::exchange(guess[place], colour) != Colour::Hidden ||
               !whyInvalid(guess);
    };
    QList<ColourChoice> choices;
    for (const Colour colour : coloursOnOffer(seen, looks)) {
        choices += {symbolText(colour),
                    QChar::fromLatin1(labelOf(colour, looks)),
                    words::nameAmong(seen, colour, looks),
                    artOf(colour, looks),
                    std::ranges::count(seen, colour) > 0,
                    isPossible(colour)};
    }
    std::ranges::stable_partition(choices, &ColourChoice::isSeen);
    return choices;
}

} // namespace marblewise::app
