#include "words/hardness.h"

#include <QCoreApplication>

namespace marblewise::words {
namespace {

struct HardnessText {
    Q_DECLARE_TR_FUNCTIONS(HardnessText)
};

} // namespace

QString describe(puzzle::Hardness hardness) {
    const QString word = hardness.failures < 25   ? HardnessText::tr("Easy")
                         : hardness.failures < 85 ? HardnessText::tr("Medium")
                         : hardness.failures < 99 ? HardnessText::tr("Hard")
                                                  : HardnessText::tr("Very hard");
    return (hardness.game == puzzle::Game::Zuma
                ? HardnessText::tr("%1: natural play misses the shortest in %2 of %3 games.")
                : HardnessText::tr("%1: natural play gets stuck in %2 of %3 games."))
        .arg(word)
        .arg(hardness.failures)
        .arg(puzzle::Hardness::kGames);
}

} // namespace marblewise::words
