#include "open/images.h"
#include "open/open.h"
#include "words/problems.h"

#include <QBuffer>
#include <QColorSpace>
#include <QMimeData>
#include <QTest>
#include <QtEndian>

using namespace marblewise;
using namespace std::string_literals;
using Code = Problem::Code;

namespace {

/// Black, with a red corner at the top left.
QImage marked() {
    QImage image{60, 40, QImage::Format_RGB32};
    image.fill(Qt::black);
    image.setPixelColor(0, 0, Qt::red);
    return image;
}

std::string encoded(const QImage& image, const char* format) {
    QBuffer buffer;
    image.save(&buffer, format, 100);
    return buffer.data().toStdString();
}

template <class Number>
std::string bytesOf(Number number) {
    return {reinterpret_cast<const char*>(&number), sizeof number};
}

/// Neither decoder minds a further chunk, or its checksum.
std::string withOrientation(const char* format, char orientation) {
    const std::string exif =
        "MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"s + orientation + "\0\0\0\0\0\0"s;
    const auto size = static_cast<quint32>(exif.size());
    std::string bytes = encoded(marked(), format);
    if (format == "png"s) {
        return bytes.insert(33, bytesOf(qToBigEndian(size)) + "eXIf" + exif + "none");
    }
    if (format == "jpeg"s) {
        return bytes.insert(2, "\xFF\xE1"s + bytesOf(qToBigEndian<quint16>(size + 8)) +
                                   "Exif\0\0"s + exif);
    }
    bytes += "EXIF" + bytesOf(qToLittleEndian(size)) + exif;
    return bytes.replace(4, 4, bytesOf(qToLittleEndian<quint32>(bytes.size() - 8)));
}

Problem errorOf(const open::Source& source) {
    return open::from(source).entries.front().error.value();
}

Result<open::Source> sourceOf(const QList<std::pair<QString, std::string>>& parts) {
    QMimeData data;
    for (const auto& [type, bytes] : parts) {
        data.setData(type, QByteArray::fromStdString(bytes));
    }
    return open::sourceIn(data);
}

} // namespace

class PicturesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void exifTurnsPngAndWebpAsItTurnsJpeg() {
        const auto cornerOf = [](const std::string& bytes) {
            const QImage image = open::from({.bytes = bytes}).screenshot.value().image;
            const QRect all = image.rect();
            return std::ranges::max(
                {all.topLeft(), all.topRight(), all.bottomLeft(), all.bottomRight()}, {},
                [&](QPoint at) { return image.pixelColor(at).red(); });
        };
        const QList<QPoint> wanted{{0, 0}, {59, 0}, {59, 39}, {0, 39},
                                   {0, 0}, {39, 0}, {39, 59}, {0, 59}};
        for (const char* format : {"jpeg", "png", "webp"}) {
            for (char orientation = 1; orientation <= 8; ++orientation) {
                QCOMPARE(cornerOf(withOrientation(format, orientation)), wanted[orientation - 1]);
            }
        }
    }

    void aColourProfileIsApplied() {
        const QColor wanted{220, 40, 30};
        QImage image = marked();
        image.fill(wanted);
        image.setColorSpace(QColorSpace::SRgb);
        image.convertToColorSpace(QColorSpace::DisplayP3);
        QVERIFY(image.pixelColor(9, 9).green() > 55);
        for (const open::Source& source : {open::Source{.image = image},
                                           {.bytes = encoded(image, "png")},
                                           {.bytes = encoded(image, "jpeg")}}) {
            const QColor seen = open::from(source).screenshot.value().image.pixelColor(9, 9);
            QCOMPARE_LE(
                std::abs(seen.red() - wanted.red()) + std::abs(seen.green() - wanted.green()), 6);
        }
    }

    void whatQtReadsIsReadUnlessItIsCutShort() {
        const std::string gif =
            "GIF89a\1\0\1\0\x80\0\0\0\0\0\xff\xff\xff,\0\0\0\0\1\0\1\0\0\2\2D\1\0;"s;
        for (const std::string& bytes :
             {encoded(marked(), "bmp"), encoded(marked(), "tiff"), encoded(marked(), "png"),
              encoded(marked(), "webp"), gif}) {
            QVERIFY(open::from({.bytes = bytes}).screenshot.has_value());
            QCOMPARE(errorOf({.bytes = bytes.substr(0, bytes.size() * 9 / 10)}).code,
                     Code::ImageIsDamaged);
        }
    }

    void otherFormatsAreNamed() {
        for (const auto& [brand, name] : {std::pair{"heic"s, "HEIC"}, {"avif"s, "AVIF"}}) {
            const Problem error = errorOf({.bytes = "\0\0\0\x18"s.append("ftyp")
                                                        .append(brand)
                                                        .append("\0\0\0\0mif1"s)
                                                        .append(brand)});
            QVERIFY2(words::describe(error).contains(name), qPrintable(words::describe(error)));
        }
    }

    void textThatStartsLikeAPictureIsText() {
        for (const std::string& text : {"BMBBMM BM"s, "GIF89a G"s, "B\0M\0B\0 \0B\0M\0"s}) {
            QVERIFY(!open::looksLikeImage(text));
        }
    }

    void pastedPixelsAreHeldToTheLimit() {
        QCOMPARE(errorOf({.image = QImage{9000, 6000, QImage::Format_Mono}}).code,
                 Code::ImageTooLarge);
    }

    void aListOfUrlsGivesItsFirstFile() {
        const auto pathIn = [](const std::string& list) {
            return sourceOf({{"text/uri-list", list}})->path;
        };
        QCOMPARE(pathIn(""), "");
        QCOMPARE(pathIn("# only a comment\r\n"), "");
        QCOMPARE(pathIn("# a comment\r\nfile:///a/b%20c%23.txt\r\n"), "/a/b c#.txt");
        QCOMPARE(pathIn("file://localhost/a/b.txt"), "/a/b.txt");
        QCOMPARE(pathIn("file:///caf%C3%A9"), "/café");
        QCOMPARE(pathIn("file:///caf%E9"), QString{"/caf"} + QChar{0xDCE9});
    }

    void aBrowserGivesThePictureAndNotItsAddress() {
        const std::string png = encoded(marked(), "png");
        const std::string link = "https://example.invalid/a.png";
        for (const char* type : {"image/png", "application/octet-stream;name=\"a.png\""}) {
            QCOMPARE(sourceOf({{"text/uri-list", link}, {"text/plain", link}, {type, png}})->bytes,
                     png);
        }
        const std::string inlined =
            "data:image/png;base64," + QByteArray::fromStdString(png).toBase64().toStdString();
        QCOMPARE(sourceOf({{"text/uri-list", inlined}})->bytes, png);
        QCOMPARE(sourceOf({{"text/uri-list", link}}).error().code, Code::LinkNotOpened);
    }

    void aSpreadsheetGivesItsCellsAndNotTheirPicture() {
        QCOMPARE(
            sourceOf({{"image/png", encoded(marked(), "png")}, {"text/plain", "RR\tR"}})->bytes,
            "RR\tR");
        QCOMPARE(sourceOf({{"text/uri-list", ""}, {"text/plain", "RR R"}})->bytes, "RR R");
    }
};

QTEST_MAIN(PicturesTest)
#include "pictures_test.moc"
