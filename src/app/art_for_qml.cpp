#include "app/art_for_qml.h"

#include "art/ball_art.h"
#include "art/tones.h"
#include "art/tube_art.h"

#include <QFile>
#include <QPainter>
#include <QQmlEngine>
#include <QQuickImageProvider>
#include <QSvgRenderer>

namespace marblewise::app {
namespace {

using namespace Qt::StringLiterals;

/// Serves pictures whose id is "WHAT/COLOUR", and perhaps "/FORM".
class Provider : public QQuickImageProvider {
public:
    using Paint = void (*)(QPainter&, const QRectF&, const QStringList& id, const QColor&);

    explicit Provider(Paint paint) : QQuickImageProvider{Image}, m_paint{paint} {}

    QImage requestImage(const QString& id, QSize* size, const QSize& requested) override {
        QImage image{requested.isEmpty() ? QSize{64, 64} : requested,
                     QImage::Format_ARGB32_Premultiplied};
        image.fill(Qt::transparent);
        *size = image.size();
        QPainter painter{&image};
        painter.setRenderHint(QPainter::Antialiasing);
        m_paint(painter, image.rect(), id.split(u'/'),
                QColor::fromString(u'#' + id.section(u'/', 1, 1)));
        return image;
    }

private:
    Paint m_paint;
};

void paintBall(QPainter& painter, const QRectF& square, const QStringList& id, const QColor& fill) {
    const art::BallStyle style{fill, QString::fromLatin1(QByteArray::fromHex(id[0].toLatin1()))};
    id.size() > 2 ? art::paintLayer(painter, {square, id[2] == u"foot"}, style)
                  : art::paintBall(painter, square, style);
}

/// The picture has a margin of an eighth of its width, for the lip.
void paintGlass(QPainter& painter, const QRectF& box, const QStringList& id, const QColor& edge) {
    const double margin = std::round(box.width() / 8);
    art::paintGlass(painter, box.adjusted(margin, margin, -margin, -margin), edge,
                    QColor::fromString(u'#' + id[0]));
}

void paintIcon(QPainter& painter, const QRectF& square, const QStringList& id, const QColor& ink) {
    const QString& name = id[0];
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
    engine.addImageProvider(u"glass"_s, new Provider{paintGlass});
    engine.addImageProvider(u"icon"_s, new Provider{paintIcon});
}

QUrl artOf(Colour colour, const puzzle::Looks& looks) {
    const art::BallStyle style = art::styleOf(colour, looks);
    return u"image://ball/%1/%2"_s.arg(QString::fromLatin1(style.symbol.toLatin1().toHex()),
                                       style.fill.name().mid(1));
}

art::Track Art::rowTrack(int room, QRectF area, double zoom, int firstLine) {
    constexpr double kSmallest = 28; // Any smaller, and the numbers would have no room.
    constexpr double kSpacing = 2;
    const art::Track::Sizes sizes{kSmallest, std::max(44.0, area.height() / 8.5),
                                  std::max(84.0, area.height() / 4.3)};
    return art::Track::fitted(area, art::Track::Course::Winding, room, sizes, kSpacing, zoom,
                              firstLine);
}

art::Track Art::handTrack(int room, QRectF area, double rowBall, bool isStacked) {
    constexpr double kSmallest = 4;
    constexpr double kGood = 36;
    const double largest =
        std::min(std::max(56.0, area.height() / 2), std::max(44.0, rowBall * 1.2));
    return art::Track::fitted(area, art::Track::Course::Tray, room, {kSmallest, kGood, largest},
                              isStacked ? 1.7 : 1.3);
}

QColor Art::glass(bool dark) {
    return colourOf(art::Tone::Glass, dark ? art::Ground::Dark : art::Ground::Light);
}

void TubeArrow::paint(QPainter* painter) {
    if (m_from >= 0 && m_to >= 0) {
        painter->setRenderHint(QPainter::Antialiasing);
        art::paintArrow(*painter, m_rack.route({m_from, m_to}),
                        std::max(8.0, m_rack.ballSize() * 0.36), m_ink);
    }
}

} // namespace marblewise::app
