#include "vision/screen_painter.h"

namespace marblewise::testing {
namespace {

void drawButton(QPainter& painter, const QRectF& rect, const QString& text, const QColor& colour,
                const Skin& skin) {
    painter.setPen({skin.wall, rect.height() / 20});
    painter.setBrush(colour);
    painter.drawRoundedRect(rect, rect.height() / 5, rect.height() / 5);
    drawLabel(painter, rect.adjusted(0, rect.height() / 6, 0, -rect.height() / 6), text, Qt::white);
}

} // namespace

QImage paintScreen(Screen screen, const Skin& skin, Random& random) {
    QImage image = screen == Screen::Dialog
                       ? paint(randomLevel(random, sort::Rule::Pour, 0), skin).image
                       : emptyScreen(skin);
    QPainter painter{&image};
    painter.setRenderHint(QPainter::Antialiasing);
    const double unit = image.width() / 100.0;
    const double middle = image.height() / 2.0;
    const auto place = [&](double x, double y, double width, double height) {
        return QRectF{x * unit, middle + (y * unit), width * unit, height * unit};
    };
    switch (screen) {
    case Screen::Title:
        drawLabel(painter, place(0, -40, 100, between(random, 12, 22)),
                  QStringLiteral("Liquid Club"), skin.wall);
        drawLabel(painter, place(0, -20, 100, between(random, 15, 30)), QStringLiteral("BUILD"),
                  skin.colours[1]);
        drawButton(painter, place(30, 20, 40, 14), QStringLiteral("Play"), skin.colours[0], skin);
        break;
    case Screen::Menu:
        for (int item = 0; item < 4; ++item) {
            drawButton(painter, place(20, (18 * item) - 36, 60, 15),
                       QStringLiteral("Option %1").arg(item), skin.colours[item], skin);
        }
        break;
    case Screen::LevelList:
        for (int level = 0; level < 20; ++level) {
            const int row = level / 4;
            drawButton(painter, place(9 + (22 * (level % 4)), (20 * row) - 48, 16, 17),
                       QString::number(level + 1), skin.colours[random.below(4)], skin);
        }
        break;
    case Screen::Dialog:
        painter.fillRect(image.rect(), QColor{0, 0, 0, random.between(130, 210)});
        drawButton(painter, place(25, -12, 50, between(random, 12, 30)), QStringLiteral("OK"),
                   skin.colours[0], skin);
        break;
    }
    painter.end();
    return image;
}

} // namespace marblewise::testing
