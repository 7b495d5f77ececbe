#pragma once

#include "picture/export_content.h"
#include "picture/kinds.h"
#include "picture/size_limits.h"

#include <QImage>

#include <functional>
#include <optional>
#include <stop_token>
#include <vector>

class QPagedPaintDevice;

/// All of these are safe on any thread once there is a QGuiApplication.
namespace marblewise::picture {

struct Preview {
    QImage image;
    QString facts;                  ///< "1540 × 5809 px", "12 pages", "53 slides".
    std::optional<QString> refusal; ///< Why exportTo would refuse, and what to choose instead.
    int page = 0;
    int pages = 1;
};

/// The pages that exportTo would write, or why it would refuse.
Plan planOf(const ExportContent& content, const Options& options);

/// A worksheet is for white paper, and so has no ground of its own.
Ground groundOf(const Options& options);

/// Quick: the top of a sheet, the first page, or a typical slide or frame.
Preview previewOf(const ExportContent& content, const Options& options, QSize atMost,
                  const std::stop_token& stop = {});

/// Writes the content as a picture; the path is a folder if goesIntoFolder says so. Gives the error
/// in words, or nothing. A failure or a stop leaves no partial file and harms no old one.
///
/// Progress runs from 0 to 1.
std::optional<QString> exportTo(const QString& path, const ExportContent& content,
                                const Options& options, const std::stop_token& stop = {},
                                const std::function<void(double)>& progress = {});

/// As exportTo, for a worksheet whose answers go into a PDF of their own. Neither file is replaced
/// before both are drawn.
std::optional<QString> exportWithKey(const QString& path, const QString& keyPath,
                                     const ExportContent& content, Options options,
                                     const std::stop_token& stop = {});

/// Paints each page as large as fits the device's. Gives the error in words, or nothing.
std::optional<QString> printOn(QPagedPaintDevice& device, const ExportContent& content,
                               const Options& options, const std::stop_token& stop = {});

/// The files that exportTo would write or remove, whether they exist or not.
std::vector<QString> filesOf(const QString& path, const ExportContent& content,
                             const Options& options);

/// A still picture for the clipboard, whatever the format: all of it, or one slide or page of a
/// worksheet. Gives the refusal if it is too large.
Result<QImage, QString> pictureOf(const ExportContent& content, const Options& options);

} // namespace marblewise::picture
