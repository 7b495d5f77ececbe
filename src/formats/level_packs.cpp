#include "formats/level_packs.h"

#include <QFile>

namespace marblewise::formats {

using namespace Qt::StringLiterals;

std::vector<Level> levelsOf(puzzle::Game game) {
    const QString pack = game == puzzle::Game::Zuma ? u"zuma"_s : u"sort"_s;
    QFile file{u":/levels/%1.txt"_s.arg(pack)};
    file.open(QIODevice::ReadOnly);
    std::vector<Level> levels;
    while (!file.atEnd()) {
        const QByteArrayList fields = file.readLine().trimmed().split('\t');
        const QString id = u"%1-%2"_s.arg(pack).arg(levels.size() + 1, 2, 10, QChar{u'0'});
        levels.push_back(
            {id, id, {}, {*puzzle::parsePosition(fields[0].toStdString())}, fields[1].toInt()});
    }
    return levels;
}

int starsFor(int moves, int par) {
    if (moves <= par) {
        return 3;
    }
    return moves - par <= (par + 3) / 4 ? 2 : 1;
}

} // namespace marblewise::formats
