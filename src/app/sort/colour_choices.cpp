#include "app/sort/colour_choices.h"

#include "app/art_for_qml.h"
#include "app/board/scene_model.h"
#include "app/sort/sort_colours.h"
#include "sort/counts.h"
#include "sort/hidden/hidden.h"
#include "words/colours.h"

#include <QCoreApplication>

namespace marblewise::app {
namespace {

struct ColourChoices {
    Q_DECLARE_TR_FUNCTIONS(ColourChoices)
};

/// Each usual colour's place goes to the level's colour of that name, or else of that symbol.
Balls inLastingOrder(const Balls& seen, const puzzle::Looks& looks) {
    Balls order;
    for (const Colour usual : usualSortColours()) {
        const auto namesake =
            std::ranges::find(seen, words::nameOf(usual, usualSortLooks()),
                              [&](Colour colour) { return words::nameOf(colour, looks); });
        order.push_back(namesake == seen.end() ? usual : *namesake);
    }
    Balls others = seen;
    std::ranges::sort(others);
    order.insert(order.end(), others.begin(), others.end());
    std::vector<Tally> distinct;
    addToTallies(distinct, order);
    order.resize(distinct.size());
    std::ranges::transform(distinct, order.begin(), &Tally::colour);
    return order;
}

} // namespace

QList<ColourChoice> choicesFor(const puzzle::Puzzle& level, const sort::Position& now) {
    const std::vector<int> tubes = uncoveredTubes(now);
    if (tubes.empty()) {
        return {};
    }
    const puzzle::Looks looks = withUsualLooks(level);
    const Balls seen = coloursNamedIn(std::get<sort::Position>(level.opening));
    sort::Position guess = now;
    Colour& ball = guess.tubes[tubes[0]].balls[*now.tubes[tubes[0]].uncoveredSlot(now.rule)];
    QList<ColourChoice> choices;
    const Balls offered = inLastingOrder(seen, looks);
    for (const Colour colour : offered) {
        ball = colour;
        choices += {symbolText(colour), words::nameAmong(offered, colour, looks),
                    artOf(colour, looks), std::ranges::count(seen, colour) > 0, !whyInvalid(guess)};
    }
    return choices;
}

QString questionAbout(const sort::Position& now) {
    const std::vector<int> tubes = uncoveredTubes(now);
    if (tubes.empty()) {
        return {};
    }
    return (now.tubes[tubes[0]].hasHiddenTop()
                ? ColourChoices::tr("Which colour appeared in tube %1?")
                : ColourChoices::tr("Which colour appeared at the bottom of tube %1?"))
        .arg(tubes[0] + 1);
}

} // namespace marblewise::app
