#include "storage/level_packs.h"

#include "base/text.h"
#include "puzzle/pack_recipes.h"

#include <QCoreApplication>
#include <QResource>

#include <array>

namespace marblewise::storage {
namespace {

using namespace Qt::StringLiterals;

struct Caption {
    const char* name;
    const char* lesson = "";
};

/// In the order of the recipes in puzzle/pack_recipes.cpp, which make each lesson true.
using Captions = std::array<Caption, puzzle::kLevelsInPack>;

constexpr Captions kZumaCaptions{{
    {QT_TRANSLATE_NOOP("Levels", "First Drop"),
     QT_TRANSLATE_NOOP("Levels", "Drop the ball beside the pair: three of a colour vanish.")},
    {QT_TRANSLATE_NOOP("Levels", "Odd One Out"),
     QT_TRANSLATE_NOOP("Levels", "A lone ball needs two more of its colour.")},
    {QT_TRANSLATE_NOOP("Levels", "Chain Reaction"),
     QT_TRANSLATE_NOOP("Levels", "When the row closes, a new group of three vanishes by itself.")},
    {QT_TRANSLATE_NOOP("Levels", "Domino"),
     QT_TRANSLATE_NOOP("Levels", "One ball can clear it all. Start in the middle of the chain.")},
    {QT_TRANSLATE_NOOP("Levels", "Four of a Kind"),
     QT_TRANSLATE_NOOP("Levels", "Two pairs that meet vanish together.")},
    {QT_TRANSLATE_NOOP("Levels", "Keep the Change"),
     QT_TRANSLATE_NOOP("Levels", "The row must end empty; your hand need not.")},
    {QT_TRANSLATE_NOOP("Levels", "Not So Fast"),
     QT_TRANSLATE_NOOP("Levels", "A group could go at once, but par starts with another move.")},
    {QT_TRANSLATE_NOOP("Levels", "Avalanche")},
    {QT_TRANSLATE_NOOP("Levels", "Long Game")},
    {QT_TRANSLATE_NOOP("Levels", "The Wedge"),
     QT_TRANSLATE_NOOP("Levels", "Put a ball between two of another colour to split the pair.")},
    {QT_TRANSLATE_NOOP("Levels", "Parting Ways"),
     QT_TRANSLATE_NOOP("Levels", "The two balls of a pair need not leave together.")},
    {QT_TRANSLATE_NOOP("Levels", "Crossroads")},
    {QT_TRANSLATE_NOOP("Levels", "Full House")},
    {QT_TRANSLATE_NOOP("Levels", "Hairline Crack")},
    {QT_TRANSLATE_NOOP("Levels", "The Stranger"),
     QT_TRANSLATE_NOOP("Levels", "A colour that the row lacks can hold a pair apart as a spacer.")},
    {QT_TRANSLATE_NOOP("Levels", "Landslide")},
    {QT_TRANSLATE_NOOP("Levels", "Uninvited Guest"),
     QT_TRANSLATE_NOOP("Levels", "You will need the colour that the row lacks.")},
    {QT_TRANSLATE_NOOP("Levels", "Slow Fuse")},
    {QT_TRANSLATE_NOOP("Levels", "Fault Line")},
    {QT_TRANSLATE_NOOP("Levels", "Clockwork")},
    {QT_TRANSLATE_NOOP("Levels", "Keystone")},
    {QT_TRANSLATE_NOOP("Levels", "Serpent")},
    {QT_TRANSLATE_NOOP("Levels", "Labyrinth")},
    {QT_TRANSLATE_NOOP("Levels", "Grand Finale")},
}};

constexpr Captions kSortCaptions{{
    {QT_TRANSLATE_NOOP("Levels", "Homecoming"),
     QT_TRANSLATE_NOOP("Levels", "Move the stray ball onto its own colour.")},
    {QT_TRANSLATE_NOOP("Levels", "Elbow Room"),
     QT_TRANSLATE_NOOP("Levels", "An empty tube takes any ball.")},
    {QT_TRANSLATE_NOOP("Levels", "Three’s Company"),
     QT_TRANSLATE_NOOP("Levels",
                       "Only the top ball moves, onto its own colour or into an empty tube.")},
    {QT_TRANSLATE_NOOP("Levels", "Digging Down")},
    {QT_TRANSLATE_NOOP("Levels", "Four Corners")},
    {QT_TRANSLATE_NOOP("Levels", "First Pour"),
     QT_TRANSLATE_NOOP("Levels", "Here one move pours as many top balls of a colour as fit.")},
    {QT_TRANSLATE_NOOP("Levels", "Cocktail")},
    {QT_TRANSLATE_NOOP("Levels", "All or Nothing"),
     QT_TRANSLATE_NOOP("Levels",
                       "Here the top balls of a colour move together, and only if they all fit.")},
    {QT_TRANSLATE_NOOP("Levels", "Half a Dozen")},
    {QT_TRANSLATE_NOOP("Levels", "Tight Squeeze"),
     QT_TRANSLATE_NOOP("Levels", "There is only one empty tube: plan how to get it back.")},
    {QT_TRANSLATE_NOOP("Levels", "Last Drop")},
    {QT_TRANSLATE_NOOP("Levels", "Convoy")},
    {QT_TRANSLATE_NOOP("Levels", "Tall Order"),
     QT_TRANSLATE_NOOP("Levels",
                       "Tall tubes bury their colours deep. Look at what lies underneath.")},
    {QT_TRANSLATE_NOOP("Levels", "Rainbow")},
    {QT_TRANSLATE_NOOP("Levels", "Cloud Nine")},
    {QT_TRANSLATE_NOOP("Levels", "Eye of the Needle"),
     QT_TRANSLATE_NOOP("Levels", "Six colours, and only one empty tube.")},
    {QT_TRANSLATE_NOOP("Levels", "Deep Water")},
    {QT_TRANSLATE_NOOP("Levels", "Freight Train")},
    {QT_TRANSLATE_NOOP("Levels", "Apothecary")},
    {QT_TRANSLATE_NOOP("Levels", "Organ Pipes")},
    {QT_TRANSLATE_NOOP("Levels", "The Full Dozen")},
    {QT_TRANSLATE_NOOP("Levels", "Gridlock")},
    {QT_TRANSLATE_NOOP("Levels", "Waterfall")},
    {QT_TRANSLATE_NOOP("Levels", "Summit")},
}};

constexpr Captions kSpecialCaptions{{
    {QT_TRANSLATE_NOOP("Levels", "Bolted Down"),
     QT_TRANSLATE_NOOP("Levels", "A bolted tube takes balls, and never gives one back.")},
    {QT_TRANSLATE_NOOP("Levels", "No Way Back")},
    {QT_TRANSLATE_NOOP("Levels", "Nuts and Bolts")},
    {QT_TRANSLATE_NOOP("Levels", "Reserved"),
     QT_TRANSLATE_NOOP("Levels", "A tube with a coloured rim takes only that colour.")},
    {QT_TRANSLATE_NOOP("Levels", "Picky")},
    {QT_TRANSLATE_NOOP("Levels", "Assigned Seats")},
    {QT_TRANSLATE_NOOP("Levels", "Curtain Up"),
     QT_TRANSLATE_NOOP("Levels",
                       "A curtain lifts when a tube is full of the colour that it shows.")},
    {QT_TRANSLATE_NOOP("Levels", "Backstage")},
    {QT_TRANSLATE_NOOP("Levels", "Second Act")},
    {QT_TRANSLATE_NOOP("Levels", "The Safe"),
     QT_TRANSLATE_NOOP("Levels", "A counter opens when so many tubes stand finished at once.")},
    {QT_TRANSLATE_NOOP("Levels", "Countdown")},
    {QT_TRANSLATE_NOOP("Levels", "Not for Sale"),
     QT_TRANSLATE_NOOP("Levels", "A tube with a padlock is out of play. You can do without it.")},
    {QT_TRANSLATE_NOOP("Levels", "Good Enough"),
     QT_TRANSLATE_NOOP("Levels", "Here you win as soon as no tube holds two colours.")},
    {QT_TRANSLATE_NOOP("Levels", "Oil and Water")},
    {QT_TRANSLATE_NOOP("Levels", "Reunion"),
     QT_TRANSLATE_NOOP("Levels", "Here each colour must end in one tube, which need not be full.")},
    {QT_TRANSLATE_NOOP("Levels", "Roll Call")},
    {QT_TRANSLATE_NOOP("Levels", "On Tap"),
     QT_TRANSLATE_NOOP("Levels",
                       "Here the bottom colour drains out, and lands on top of another tube.")},
    {QT_TRANSLATE_NOOP("Levels", "First In, First Out")},
    {QT_TRANSLATE_NOOP("Levels", "Plumbing")},
    {QT_TRANSLATE_NOOP("Levels", "House Rules")},
    {QT_TRANSLATE_NOOP("Levels", "Stage Fright")},
    {QT_TRANSLATE_NOOP("Levels", "The Vault")},
    {QT_TRANSLATE_NOOP("Levels", "Waterworks")},
    {QT_TRANSLATE_NOOP("Levels", "All at Once")},
}};

struct PackCaptions {
    const char* name;
    const Captions* levels;
};

/// In the order of puzzle::kPacks.
constexpr std::array<PackCaptions, puzzle::kPacks.size()> kPackCaptions{{
    {QT_TRANSLATE_NOOP("Levels", "Classic"), &kZumaCaptions},
    {QT_TRANSLATE_NOOP("Levels", "Classic"), &kSortCaptions},
    {QT_TRANSLATE_NOOP("Levels", "Special tubes"), &kSpecialCaptions},
}};

void addLevels(std::vector<NamedLevel>& levels, const QString& pack, const PackCaptions& captions) {
    const QByteArray text = QResource{u":/levels/%1.txt"_s.arg(pack)}.uncompressedData();
    int number = 0;
    for (const std::string_view line : split(trimmed({text.begin(), text.end()}), '\n')) {
        const Caption& caption = captions.levels->at(number++);
        const auto fields = split(trimmed(line), '\t');
        levels.push_back({pack + u'-' + QString::number(number).rightJustified(2, u'0'),
                          QCoreApplication::translate("Levels", captions.name),
                          QCoreApplication::translate("Levels", caption.name),
                          QCoreApplication::translate("Levels", caption.lesson),
                          {*puzzle::parsePosition(fields.at(0))},
                          wholeNumber(fields.at(1)).value()});
    }
}

} // namespace

std::vector<NamedLevel> levelsOf(puzzle::Game game) {
    std::vector<NamedLevel> levels;
    for (const puzzle::PackInfo& info : puzzle::kPacks) {
        if (info.game == game) {
            addLevels(levels, QString::fromUtf8(info.id),
                      kPackCaptions[static_cast<std::size_t>(info.pack)]);
        }
    }
    return levels;
}

int starsFor(int moves, int par) {
    if (moves <= par) {
        return 3;
    }
    return moves - par <= (par + 3) / 4 ? 2 : 1;
}

} // namespace marblewise::storage
