#include "open/source.h"

#include "open/images.h"
#include "paste/reader.h"
#include "storage/file_names.h"

#include <QMimeData>
#include <QSysInfo>
#include <QUrl>

namespace marblewise::open {
namespace {

using namespace Qt::StringLiterals;

/// QMimeData takes the comment lines of a list for URLs too.
QUrl firstUrlIn(const QMimeData& data) {
    for (const QUrl& url : data.urls()) {
        if (!url.scheme().isEmpty()) {
            return url;
        }
    }
    return {};
}

/// The picture's own bytes where they are offered: Qt's decoding of them checks and turns nothing.
std::optional<Source> pictureIn(const QMimeData& data, const QUrl& url) {
    QStringList types = data.formats();
    std::ranges::stable_partition(types, [](const QString& type) { return type == u"image/png"; });
    for (const QString& type : types) {
        // Chromium gives a dragged picture as a nameless file.
        if (type.startsWith(u"image/") || type.startsWith(u"application/octet-stream")) {
            if (std::string bytes = data.data(type).toStdString(); looksLikeImage(bytes)) {
                return Source{.bytes = std::move(bytes)};
            }
        }
    }
    if (const auto image = data.imageData().value<QImage>(); !image.isNull()) {
        return Source{.image = image};
    }
    if (url.scheme() == u"data" && url.path().startsWith(u"image/")) {
        const QByteArray base64 = url.path().section(u',', 1).toLatin1();
        return Source{.bytes = QByteArray::fromBase64(base64).toStdString()};
    }
    return std::nullopt;
}

} // namespace

Source sourceOfText(const QString& text) {
    // The text is cut one character past the limit, so that the reader still reports it.
    return {.bytes = storage::bytesOfName(text.left(paste::kMaxTextBytes + 1))};
}

QString pathOf(const QUrl& url) {
    if (!url.isLocalFile()) {
        return {};
    }
    QUrl local = url;
    if (url.host() == u"localhost" || url.host() == QSysInfo::machineHostName().toLower()) {
        local.setHost({});
    }
    const QByteArray path =
        QByteArray::fromPercentEncoding(url.path(QUrl::FullyEncoded).toLatin1());
    return path.isValidUtf8() ? local.toLocalFile() : storage::nameFromBytes(path);
}

Result<Source> sourceIn(const QMimeData& data) {
    const QUrl url = firstUrlIn(data);
    if (const QString path = pathOf(url); !path.isEmpty()) {
        return Source{.path = path};
    }
    const QString text = data.hasFormat(u"text/plain"_s) ? data.text() : url.toString();
    // A browser adds a picture's address as text; a spreadsheet adds a picture of its cells.
    if (auto picture = !url.isEmpty() || text.isEmpty() ? pictureIn(data, url) : std::nullopt) {
        return *picture;
    }
    if (!url.host().isEmpty() && QUrl{text.trimmed()} == url) {
        return Problem{Problem::Code::LinkNotOpened};
    }
    return sourceOfText(text);
}

} // namespace marblewise::open
