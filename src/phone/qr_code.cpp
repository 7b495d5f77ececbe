#include "phone/qr_code.h"

#include <qrcodegen.hpp>

namespace marblewise::phone {

QImage qrCodeOf(const QString& text) {
    constexpr int kMargin = 4;
    constexpr int kPixelsEach = 12;
    const auto code =
        qrcodegen::QrCode::encodeText(text.toUtf8().constData(), qrcodegen::QrCode::Ecc::MEDIUM);
    const int side = code.getSize() + 2 * kMargin;
    QImage image{side, side, QImage::Format_RGB32};
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            image.setPixelColor(x, y,
                                code.getModule(x - kMargin, y - kMargin) ? Qt::black : Qt::white);
        }
    }
    return image.scaled(image.size() * kPixelsEach);
}

} // namespace marblewise::phone
