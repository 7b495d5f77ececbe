#include "art/ball_art.h"

#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>
#include <QSvgRenderer>
#include <QTest>

#include <array>
#include <cmath>

using namespace marblewise;
using namespace marblewise::art;

namespace {

using Vector = std::array<double, 3>;
using Matrix = std::array<Vector, 3>;

constexpr Matrix kNormalSight{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
// Protanopia, deuteranopia and tritanopia in linear RGB (Machado, Oliveira and Fernandes, 2009).
constexpr std::array<Matrix, 3> kColourBlindSights{{
    {{{0.1523, 1.0526, -0.2049}, {0.1145, 0.7863, 0.0992}, {-0.0039, -0.0481, 1.0520}}},
    {{{0.3673, 0.8606, -0.2280}, {0.2801, 0.6725, 0.0474}, {-0.0118, 0.0429, 0.9689}}},
    {{{1.2555, -0.0767, -0.1788}, {-0.0784, 0.9308, 0.1476}, {0.0047, 0.6914, 0.3039}}},
}};

Vector times(const Matrix& matrix, const Vector& vector) {
    Vector product{};
    std::ranges::transform(matrix, product.begin(), [&](const Vector& row) {
        return row[0] * vector[0] + row[1] * vector[1] + row[2] * vector[2];
    });
    return product;
}

Vector oklabOf(const QColor& colour, const Matrix& sight = kNormalSight) {
    constexpr Matrix toCones{
        {{0.4122, 0.5363, 0.0514}, {0.2119, 0.6807, 0.1074}, {0.0883, 0.2817, 0.6300}}};
    constexpr Matrix toLab{
        {{0.2105, 0.7936, -0.0041}, {1.9780, -2.4286, 0.4506}, {0.0259, 0.7828, -0.8087}}};
    Vector value{colour.redF(), colour.greenF(), colour.blueF()};
    for (double& part : value) {
        part = part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    }
    value = times(sight, value);
    for (double& part : value) {
        part = std::clamp(part, 0.0, 1.0);
    }
    value = times(toCones, value);
    for (double& part : value) {
        part = std::cbrt(part);
    }
    return times(toLab, value);
}

/// About 0.02 is just noticeable.
double distance(const QColor& one, const QColor& other, const Matrix& sight = kNormalSight) {
    const Vector a = oklabOf(one, sight);
    const Vector b = oklabOf(other, sight);
    return std::hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}

QByteArray allSymbols() {
    return QByteArray::fromStdString(std::string{kColourSymbols});
}

QColor fillOf(char symbol) {
    return styleOf(Colour{symbol}).fill;
}

QColor fillNamed(const char* name) {
    return styleOf(Colour{'Q'}, {{Colour{'Q'}, {.name = name}}}).fill;
}

double closestPair(const QByteArray& symbols, const Matrix& sight) {
    double closest = 1;
    for (qsizetype one = 0; one < symbols.size(); ++one) {
        for (qsizetype other = 0; other < one; ++other) {
            closest =
                std::min(closest, distance(fillOf(symbols[one]), fillOf(symbols[other]), sight));
        }
    }
    return closest;
}

QImage blank(int side, const QColor& ground) {
    QImage image{side, side, QImage::Format_ARGB32_Premultiplied};
    image.fill(ground);
    return image;
}

QImage drawn(const BallStyle& style, int side, const QColor& ground, int margin = 0) {
    QImage image = blank(side + 2 * margin, ground);
    QPainter painter{&image};
    paintBall(painter, QRect{margin, margin, side, side}, style);
    painter.end();
    return image;
}

int pixelsApart(const QImage& one, const QImage& other, double threshold) {
    int count = 0;
    for (int y = 0; y < one.height(); ++y) {
        for (int x = 0; x < one.width(); ++x) {
            count += distance(one.pixelColor(x, y), other.pixelColor(x, y)) > threshold ? 1 : 0;
        }
    }
    return count;
}

} // namespace

class BallsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void setsAreDistinct_data() {
        QTest::addColumn<QByteArray>("symbols");
        QTest::addColumn<double>("normal");
        QTest::addColumn<double>("colourBlind");
        QTest::newRow("classic") << QByteArray{"RYBGW"} << 0.19 << 0.13;
        QTest::newRow("eight") << QByteArray{"RYBGWOPK"} << 0.18 << 0.11;
        QTest::newRow("digits") << QByteArray{"0123456789"} << 0.18 << 0.10;
        QTest::newRow("sort") << QByteArray{"ABCDEFGHIJKLMNOP?"} << 0.14 << 0.075;
        QTest::newRow("capitals") << allSymbols().left(26) << 0.09 << 0.03;
    }
    void setsAreDistinct() {
        QFETCH(QByteArray, symbols);
        QFETCH(double, normal);
        QFETCH(double, colourBlind);
        QCOMPARE_GE(closestPair(symbols, kNormalSight), normal);
        for (const Matrix& sight : kColourBlindSights) {
            QCOMPARE_GE(closestPair(symbols, sight), colourBlind);
        }
    }

    void allFillsAreDistinct() { QCOMPARE_GE(closestPair(allSymbols() + '?', kNormalSight), 0.08); }

    void ballsStandOutFromBothGroundsAndLettersFromBalls() {
        for (const char symbol : kColourSymbols) {
            const QColor fill = fillOf(symbol);
            QCOMPARE_GE(std::abs(oklabOf(fill)[0] - oklabOf(inkOn(fill))[0]), 0.3);
            for (const QRgb ground : {0x171b24U, 0xf4f1eaU}) {
                const QColor rim = drawn(styleOf(Colour{symbol}), 100, ground).pixelColor(3, 49);
                QVERIFY2(distance(rim, ground) > 0.1, QByteArray(1, symbol).constData());
            }
        }
    }

    void looksDecideTheFill() {
        QCOMPARE(styleOf(Colour{'R'}, {{Colour{'R'}, {"blue", 0x123456}}}).fill, QColor{0x123456});
        QCOMPARE(fillNamed("RED"), fillOf('R'));
        QCOMPARE(fillNamed("Hot_pink"), QColor{0xff69b4});
        QCOMPARE(fillNamed("sky blue"), QColor{0x87ceeb});
        for (const char* unknown : {"", "light", "dark matter", "transparent"}) {
            QCOMPARE(fillNamed(unknown), fillOf('Q'));
        }
        QCOMPARE(styleOf(Colour::Hidden).symbol, "?");
        QCOMPARE_LT(fillOf('?').hsvSaturationF(), 0.15F);
    }

    void shadesAreLighterAndDarker() {
        for (const QByteArray name : {"green", "grey", "teal", "orange"}) {
            const double lightness = oklabOf(fillNamed(name))[0];
            QCOMPARE_GT(oklabOf(fillNamed("Light " + name))[0], lightness + 0.08);
            QCOMPARE_LT(oklabOf(fillNamed("dark_" + name))[0], lightness - 0.08);
        }
    }

    void ballStaysInItsSquare() {
        QImage image = drawn(styleOf(Colour{'g'}), 100, Qt::transparent, 10);
        QCOMPARE(image.pixelColor(14, 59).alpha(), 255);
        QPainter painter{&image};
        painter.setCompositionMode(QPainter::CompositionMode_Clear);
        painter.fillRect(10, 10, 100, 100, Qt::black);
        painter.end();
        QCOMPARE(image, blank(120, Qt::transparent));
    }

    void lookAlikesDiffer() {
        for (const QString pair : {"lI", "l1", "I1", "O0", "Oo", "Cc", "Ss"}) {
            const int apart = pixelsApart(drawn({Qt::white, pair[0]}, 32, Qt::white),
                                          drawn({Qt::white, pair[1]}, 32, Qt::white), 0.3);
            QVERIFY2(apart >= 15, qPrintable(pair));
        }
    }

    void ballSurvivesSvg() {
        const BallStyle style = styleOf(Colour{'R'});
        QBuffer svg;
        QSvgGenerator generator;
        generator.setOutputDevice(&svg);
        generator.setViewBox(QRect{0, 0, 100, 100});
        QPainter painter{&generator};
        paintBall(painter, {0, 0, 100, 100}, style);
        painter.end();

        QImage image = blank(100, Qt::white);
        painter.begin(&image);
        QSvgRenderer{svg.data()}.render(&painter);
        painter.end();
        QCOMPARE(pixelsApart(image, drawn(style, 100, Qt::white), 0.05), 0);
    }
};

QTEST_MAIN(BallsTest)
#include "balls_test.moc"
