#include "words/colours.h"

#include <QCoreApplication>

namespace marblewise::words {
namespace {

class Colours {
    Q_DECLARE_TR_FUNCTIONS(Colours)

public:
    static QString usualName(Colour colour) {
        switch (symbolOf(colour)) {
        case 'R':
            return tr("red");
        case 'Y':
            return tr("yellow");
        case 'B':
            return tr("blue");
        case 'G':
            return tr("green");
        case 'W':
            return tr("white");
        case symbolOf(Colour::Hidden):
            return tr("hidden");
        default:
            return QChar::fromLatin1(symbolOf(colour));
        }
    }
};

} // namespace

QString nameOf(Colour colour, const puzzle::Looks& looks) {
    const auto look = looks.find(colour);
    if (look == looks.end()) {
        return Colours::usualName(colour);
    }
    // A ball with a hue of its own may be an R that is not red.
    return look->second.name.empty() ? QChar::fromLatin1(symbolOf(colour))
                                     : QString::fromStdString(look->second.name);
}

} // namespace marblewise::words
