#include "phone/qr_code.h"

#ifdef MARBLEWISE_QRCODEGEN
#include <qrcodegen.hpp>
#else
#include <opencv2/objdetect.hpp>
#endif

namespace marblewise::phone {

QImage qrCodeOf(const QString& text) {
    constexpr int kMargin = 4;
    constexpr int kPixelsEach = 12;
#ifdef MARBLEWISE_QRCODEGEN
    const auto code =
        qrcodegen::QrCode::encodeText(text.toUtf8().constData(), qrcodegen::QrCode::Ecc::MEDIUM);
    const int size = code.getSize();
    const auto isDark = [&](int x, int y) { return code.getModule(x, y); };
#else
    cv::Mat code;
    cv::QRCodeEncoder::create()->encode(text.toStdString(), code);
    const int size = code.cols;
    const auto isDark = [&](int x, int y) { return code.at<uchar>(y, x) == 0; };
#endif
    QImage image{size + 2 * kMargin, size + 2 * kMargin, QImage::Format_RGB32};
    image.fill(Qt::white);
    for (int y = 0; y < size; ++y) {
        for (int x = 0; x < size; ++x) {
            image.setPixelColor(x + kMargin, y + kMargin, isDark(x, y) ? Qt::black : Qt::white);
        }
    }
    return image.scaled(image.size() * kPixelsEach);
}

} // namespace marblewise::phone
