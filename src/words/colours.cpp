#include "words/colours.h"

#include "puzzle/scene.h"

#include <QCoreApplication>
#include <QStringList>

#include <array>

namespace marblewise::words {
namespace {

struct Colours {
    Q_DECLARE_TR_FUNCTIONS(Colours)
};

/// The names that are translated when a puzzle uses them. Any other is the user's own.
constexpr std::array kKnownNames{
    QT_TRANSLATE_NOOP("Colours", "red"),        QT_TRANSLATE_NOOP("Colours", "yellow"),
    QT_TRANSLATE_NOOP("Colours", "blue"),       QT_TRANSLATE_NOOP("Colours", "green"),
    QT_TRANSLATE_NOOP("Colours", "white"),      QT_TRANSLATE_NOOP("Colours", "orange"),
    QT_TRANSLATE_NOOP("Colours", "lime"),       QT_TRANSLATE_NOOP("Colours", "teal"),
    QT_TRANSLATE_NOOP("Colours", "cyan"),       QT_TRANSLATE_NOOP("Colours", "violet"),
    QT_TRANSLATE_NOOP("Colours", "purple"),     QT_TRANSLATE_NOOP("Colours", "magenta"),
    QT_TRANSLATE_NOOP("Colours", "pink"),       QT_TRANSLATE_NOOP("Colours", "brown"),
    QT_TRANSLATE_NOOP("Colours", "grey"),       QT_TRANSLATE_NOOP("Colours", "black"),
    QT_TRANSLATE_NOOP("Colours", "light blue"), QT_TRANSLATE_NOOP("Colours", "light green"),
    QT_TRANSLATE_NOOP("Colours", "light pink"), QT_TRANSLATE_NOOP("Colours", "light orange"),
    QT_TRANSLATE_NOOP("Colours", "dark green"), QT_TRANSLATE_NOOP("Colours", "dark blue"),
    QT_TRANSLATE_NOOP("Colours", "dark red"),   QT_TRANSLATE_NOOP("Colours", "olive"),
    QT_TRANSLATE_NOOP("Colours", "beige"),      QT_TRANSLATE_NOOP("Colours", "turquoise"),
    QT_TRANSLATE_NOOP("Colours", "hidden"),
};

std::string usualName(Colour colour) {
    constexpr std::string_view kSymbols = "RYBGW?";
    constexpr std::array kNames{"red", "yellow", "blue", "green", "white", "hidden", ""};
    return kNames[std::min(kSymbols.find(symbolOf(colour)), kSymbols.size())];
}

bool isBareSymbol(const QString& name) {
    // A lone character of Chinese is a word.
    return name.size() == 1 && colourFrom(name[0].toLatin1());
}

/// Its name, or that of its hue if it has none.
QString wordFor(Colour colour, const puzzle::Looks& looks) {
    const std::string hue{
        puzzle::hueNameOf(lookOf(colour, looks).rgb.value_or(puzzle::usualRgbOf(colour)))};
    const QString name = nameOf(colour, looks);
    return isBareSymbol(name) ? QCoreApplication::translate("Colours", hue.c_str()) : name;
}

} // namespace

QString nameOf(Colour colour, const puzzle::Looks& looks) {
    // A ball with a look of its own may be an R that is not red.
    const auto look = looks.find(colour);
    const std::string name = look == looks.end() ? usualName(colour) : look->second.name;
    if (name.empty()) {
        return QChar::fromLatin1(symbolOf(colour));
    }
    const bool known = std::ranges::find(kKnownNames, name) != kKnownNames.end();
    return known ? QCoreApplication::translate("Colours", name.c_str())
                 : QString::fromStdString(name);
}

bool isColourName(const QString& name) {
    return std::ranges::any_of(kKnownNames, [&](const char* known) {
        return QCoreApplication::translate("Colours", known) == name;
    });
}

QString nameAmong(const Balls& others, Colour colour, const puzzle::Looks& looks) {
    const QString word = wordFor(colour, looks);
    std::vector<Tally> colours;
    addToTallies(colours, others);
    const bool isShared = std::ranges::any_of(colours, [&](const Tally& other) {
        return other.colour != colour && wordFor(other.colour, looks) == word;
    });
    // What stands on the ball, unless the puzzle has given it a name.
    const QString given = QString::fromStdString(lookOf(colour, looks).name);
    if (!isShared || (!given.isEmpty() && !isBareSymbol(given))) {
        return word;
    }
    return Colours::tr("%1 %2", "purple P")
        .arg(word, given.isEmpty() ? QString{QChar::fromLatin1(symbolOf(colour))} : given);
}

QString nameIn(const puzzle::Position& position, Colour colour, const puzzle::Looks& looks) {
    Balls balls;
    for (const auto& holder : puzzle::sceneOf(position)) {
        std::ranges::transform(holder, std::back_inserter(balls), &puzzle::Piece::colour);
    }
    return nameAmong(balls, colour, looks);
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
