#include "storage/versioned_json.h"

#include "storage/text.h"

#include <QJsonDocument>

namespace marblewise::storage {

using namespace Qt::StringLiterals;

Result<QJsonObject> objectIn(std::string_view content, const JsonFormat& format) {
    const QByteArray bytes = textOfBytes(content).toUtf8();
    QJsonParseError error{};
    const QJsonObject file = QJsonDocument::fromJson(bytes, &error).object();
    if (error.error != QJsonParseError::NoError) {
        const QString before = QString::fromUtf8(bytes.left(std::max(0, error.offset - 1)));
        return Problem{format.notJson,
                       {static_cast<int>(before.count(u'\n')) + 1,
                        static_cast<int>(before.size() - before.lastIndexOf(u'\n'))}};
    }
    if (file["format"_L1] != format.name) {
        return Problem{format.badField, {"format"}};
    }
    const int version = file["version"_L1].toInt();
    if (version > format.version) {
        return Problem{format.newer, {version, format.version}};
    }
    if (version < 1) {
        return Problem{format.badField, {"version"}};
    }
    return file;
}

} // namespace marblewise::storage
