#include "open/fence.h"

#include "storage/saved_game.h"
#include "storage/text.h"

#include <QRegularExpression>

namespace marblewise::open {

std::string savedGameOutOfFence(std::string_view bytes) {
    static const QRegularExpression fenced{
        QStringLiteral(R"((?s)(```|~~~)[`~]*+\w*+(.*?)(?:\1[`~]*+|\z))")};
    const QString text = storage::textOfBytes(bytes);
    // A saved game may have such marks in a colour's name.
    for (const auto& match :
         fenced.globalMatch(text.trimmed().startsWith(u'{') ? QString{} : text)) {
        const std::string content = match.captured(2).toStdString();
        if (storage::looksLikeSavedGame(content)) {
            return std::string(text.first(match.capturedStart(2)).count(u'\n'), '\n') + content;
        }
    }
    return std::string{bytes};
}

} // namespace marblewise::open
