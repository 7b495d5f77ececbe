#include "words/colours.h"

#include "base/hues.h"
#include "puzzle/scene.h"

#include <QCoreApplication>
#include <QStringList>

namespace marblewise::words {
namespace {

struct Colours {
    Q_DECLARE_TR_FUNCTIONS(Colours)
};

QString translated(std::string_view name) {
    return QCoreApplication::translate("Colours", std::string{name}.c_str());
}

} // namespace

QString nameOf(Colour colour, const puzzle::Looks& looks) {
    if (colour == Colour::Hidden) {
        return Colours::tr("hidden");
    }
    // A ball with a look of its own may be an R that is not red.
    const puzzle::Look look = lookOf(colour, looks);
    if (look == puzzle::Look{} && QByteArray{"RYBGW"}.contains(symbolOf(colour))) {
        return translated(puzzle::hueNameOf(puzzle::usualRgbOf(colour)));
    }
    if (look.name.empty()) {
        return QChar::fromLatin1(labelOf(colour, looks));
    }
    return hueNamed(look.name) ? translated(look.name) : QString::fromStdString(look.name);
}

bool isColourName(const QString& name) {
    return std::ranges::any_of(kHues, [&](const Hue& hue) { return translated(hue.name) == name; });
}

QString nameAmong(const Balls& others, Colour colour, const puzzle::Looks& looks) {
    const puzzle::Look look = lookOf(colour, looks);
    QString name = nameOf(colour, looks);
    const Hue* hue = hueSpelt(look.name);
    // A lone character of Chinese is a word, not a symbol.
    if (name.size() == 1 && colourFrom(name[0].toLatin1())) {
        hue = hueNamed(puzzle::hueNameOf(look.rgb.value_or(puzzle::usualRgbOf(colour))));
        name = translated(hue->name);
    }
    const char label = labelOf(colour, withBareSymbols(looks, others));
    return !hue || hue->letter == label
               ? name
               : Colours::tr("%1 %2", "purple P").arg(name, QChar::fromLatin1(label));
}

QString nameIn(const puzzle::Position& position, Colour colour, const puzzle::Looks& looks) {
    return nameAmong(ballsOn(puzzle::sceneOf(position)), colour, looks);
}

QString describe(const std::vector<Tally>& tallies, const puzzle::Looks& looks) {
    QStringList parts;
    for (const auto [colour, count] : tallies) {
        const QString name = nameOf(colour, looks);
        // "5 3" would not read as five balls of the colour 3.
        const QString form =
            name.size() > 1 ? Colours::tr("%1 %2", "5 red") : Colours::tr("%1 of %2", "5 of A");
        parts += form.arg(QString::number(count), name);
    }
    return parts.join(Colours::tr(", "));
}

} // namespace marblewise::words
