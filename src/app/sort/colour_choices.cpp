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

} // namespace

QList<ColourChoice> choicesFor(const puzzle::Puzzle& level, const sort::Position& now) {
    const std::vector<int> tubes = uncoveredTubes(now);
    if (tubes.empty()) {
        return {};
    }
    const Balls seen = coloursNamedIn(std::get<sort::Position>(level.opening));
    const puzzle::Looks looks = withBareSymbols(withUsualLooks(level), seen);
    sort::Position guess = now;
    Colour& ball = guess.tubes[tubes[0]].balls[*now.tubes[tubes[0]].uncoveredSlot(now.rule)];
    QList<ColourChoice> choices;
    for (const Colour colour : coloursOnOffer(seen, looks)) {
        ball = colour;
        choices += {symbolText(colour),
                    QChar::fromLatin1(labelOf(colour, looks)),
                    words::nameAmong(seen, colour, looks),
                    artOf(colour, looks),
                    std::ranges::count(seen, colour) > 0,
                    !whyInvalid(guess)};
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
