#include "app/image_providers.h"

#include "art/ball_art.h"

#include <QFile>
#include <QPainter>
#include <QQmlEngine>
#include <QQuickImageProvider>
#include <QSvgRenderer>

namespace marblewise::app {
namespace {

using namespace Qt::StringLiterals;

/// Serves square pictures whose id is "WHAT/RRGGBB".
class Provider : public QQuickImageProvider {
public:
    using Paint = void (*)(QPainter&, const QRectF&, const QString& what, const QColor&);

    explicit Provider(Paint paint) : QQuickImageProvider{Image}, m_paint{paint} {}

    QImage requestImage(const QString& id, QSize* size, const QSize& requested) override {
        constexpr int kUsualSide = 64;
        const int side = requested.width() > 0 ? requested.width() : kUsualSide;
        QImage image{side, side, QImage::Format_ARGB32_Premultiplied};
        image.fill(Qt::transparent);
        *size = image.size();
        QPainter painter{&image};
        painter.setRenderHint(QPainter::Antialiasing);
        m_paint(painter, image.rect(), id.section(u'/', 0, 0),
                QColor::fromRgb(id.section(u'/', 1).toUInt(nullptr, 16)));
        return image;
    }

private:
    Paint m_paint;
};

void paintBall(QPainter& painter, const QRectF& square, const QString& code, const QColor& fill) {
    art::paintBall(painter, square, {fill, QChar{code.toUShort()}});
}

void paintIcon(QPainter& painter, const QRectF& square, const QString& name, const QColor& ink) {
    QFile file{u":/icons/%1.svg"_s.arg(name)};
    if (file.open(QIODevice::ReadOnly)) {
        QSvgRenderer{file.readAll().replace("currentColor", ink.name().toLatin1())}.render(&painter,
                                                                                           square);
    } else {
        qWarning("No icon is named %s", qPrintable(name));
    }
}

} // namespace

void installArt(QQmlEngine& engine) {
    engine.addImageProvider(u"ball"_s, new Provider{paintBall});
    engine.addImageProvider(u"icon"_s, new Provider{paintIcon});
}

QUrl artOf(Colour colour, const puzzle::Looks& looks) {
    const art::BallStyle style = art::styleOf(colour, looks);
    return u"image://ball/%1/%2"_s.arg(int{style.symbol.unicode()}).arg(style.fill.name().mid(1));
}

} // namespace marblewise::app
