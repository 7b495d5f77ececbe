#include "picture/export.h"

#include "picture/layout.h"
#include "picture/sheet_painter.h"
#include "words/problems.h"

#include <QCoreApplication>
#include <QDir>
#include <QImageWriter>
#include <QPainter>
#include <QSaveFile>

namespace marblewise::picture {
namespace {

struct Export {
    Q_DECLARE_TR_FUNCTIONS(Export)
};

constexpr double kLongestSide = 32'000;   ///< QPainter draws no further than 2^15.
constexpr double kMostSharpPixels = 16e6; ///< Up to this many, draw at twice the size.
constexpr double kPaintingShare = 0.5;    ///< Of the progress; the rest is encoding.

/// Refuses to be written once a stop is requested, which is the only way to end an encoder early.
class StoppableFile : public QSaveFile {
public:
    StoppableFile(const QString& path, std::stop_token stop)
        : QSaveFile{path}, m_stop{std::move(stop)} {}

protected:
    qint64 writeData(const char* data, qint64 size) override {
        return m_stop.stop_requested() ? -1 : QSaveFile::writeData(data, size);
    }

private:
    std::stop_token m_stop;
};

bool fits(QSizeF pixels) {
    return std::max(pixels.width(), pixels.height()) <= kLongestSide;
}

std::optional<QString> whyUnplayable(const Story& story) {
    const puzzle::Replay replay = puzzle::replay(story.puzzle.opening, story.outcome.moves);
    if (!replay.refusal) {
        return std::nullopt;
    }
    return Export::tr("Move %1 cannot be played. %2")
        .arg(QString::number(replay.legalMoves + 1),
             words::describe(*replay.refusal, story.puzzle.looks));
}

/// Null if memory is short.
QImage rasterise(const Sheet& sheet, Ground ground, const std::function<bool(double)>& goOn) {
    const QSizeF sharp = sheet.size() * 2;
    const double scale = fits(sharp) && sharp.width() * sharp.height() <= kMostSharpPixels ? 2 : 1;
    QImage image{(sheet.size() * scale).toSize(), QImage::Format_RGB32};
    if (!image.isNull()) {
        QPainter painter{&image};
        painter.scale(scale, scale);
        paintSheet(painter, sheet, ground, goOn);
    }
    return image;
}

} // namespace

std::vector<QString> filesOf(const QString& path, const Story& /*story*/,
                             const Options& /*options*/) {
    return {path};
}

QImage pictureOf(const Story& story, const Options& options) {
    return rasterise(layOut(story, options), options.ground, [](double) { return true; });
}

Preview previewOf(const Story& story, const Options& options, QSize atMost,
                  const std::stop_token& stop) {
    const QImage image = rasterise(layOut(story, options), options.ground,
                                   [&](double) { return !stop.stop_requested(); });
    return {.image = image.scaled(atMost, Qt::KeepAspectRatio, Qt::SmoothTransformation)};
}

std::optional<QString> exportTo(const QString& path, const Story& story, const Options& options,
                                const std::stop_token& stop,
                                const std::function<void(double)>& progress) {
    const auto failure = [&](const QString& cause) {
        return stop.stop_requested()
                   ? Export::tr("The export was cancelled.")
                   : Export::tr("Cannot write “%1”: %2").arg(QDir::toNativeSeparators(path), cause);
    };
    if (!path.endsWith(u".png", Qt::CaseInsensitive)) {
        return failure(Export::tr("the name must end in .png."));
    }
    if (auto error = whyUnplayable(story)) {
        return error;
    }
    const Sheet sheet = layOut(story, options);
    if (!fits(sheet.size())) {
        const QSize size = sheet.size().toSize();
        return Export::tr("At %1 × %2 pixels, the picture is too large to make. Export a later "
                          "position, with fewer moves left, as a puzzle of its own.")
            .arg(size.width())
            .arg(size.height());
    }

    StoppableFile file{path, stop};
    if (!file.open(QIODevice::WriteOnly)) {
        return failure(file.errorString());
    }
    const QImage image = rasterise(sheet, options.ground, [&](double share) {
        if (progress) {
            progress(share * kPaintingShare);
        }
        return !stop.stop_requested();
    });
    if (image.isNull()) {
        return failure(Export::tr("there is not enough memory."));
    }
    QImageWriter writer{&file, "png"};
    if (stop.stop_requested() || !writer.write(image) || !file.commit()) {
        return failure(file.error() == QFileDevice::NoError ? writer.errorString()
                                                            : file.errorString());
    }
    if (progress) {
        progress(1);
    }
    return std::nullopt;
}

} // namespace marblewise::picture
