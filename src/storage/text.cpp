#include "storage/text.h"

#include <QStringDecoder>

#include <array>

namespace marblewise::storage {
namespace {

/// Without a mark, UTF-16 shows by the zero halves of its ASCII characters.
std::optional<QStringConverter::Encoding> unmarkedUtf16(std::string_view start) {
    std::array<std::size_t, 2> zeros{};
    for (std::size_t at = 0; at < start.size(); ++at) {
        zeros[at % 2] += start[at] == '\0' ? 1 : 0;
    }
    const auto [fewer, more] = std::minmax(zeros[0], zeros[1]);
    if (more <= 1 + start.size() / 16 || more <= 4 * fewer) {
        return std::nullopt;
    }
    return zeros[0] > zeros[1] ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
}

} // namespace

QString textOfBytes(std::string_view bytes) {
    auto encoding = QStringConverter::encodingForData(bytes);
    encoding = encoding ? encoding : unmarkedUtf16(bytes.substr(0, 256));
    QStringDecoder decoder{encoding.value_or(QStringConverter::Utf8),
                           QStringConverter::Flag::Stateless};
    QString text = decoder(QByteArrayView{bytes});
    if (decoder.hasError() && !encoding) {
        // Line by line, since files that were joined may differ.
        QStringDecoder western{"windows-1252"};
        text.clear();
        for (std::size_t size = 0; !bytes.empty(); bytes.remove_prefix(size)) {
            size = std::min(bytes.find('\n'), bytes.size() - 1) + 1;
            const QByteArrayView line{bytes.substr(0, size)};
            text +=
                line.isValidUtf8() || !western.isValid() ? QString::fromUtf8(line) : western(line);
        }
    }
    // No pattern matches a text that has a lone surrogate, and UTF-8 would have "?" for it.
    return text.isValidUtf16() ? text : QString::fromStdU32String(text.toStdU32String());
}

} // namespace marblewise::storage
