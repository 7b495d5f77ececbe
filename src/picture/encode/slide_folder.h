#pragma once

#include "picture/export_content.h"
#include "storage/files.h"

#include <functional>
#include <optional>
#include <vector>

namespace marblewise::picture {

/// The slides of one format in a folder: slide-001.png and so on. It touches no other file.
class SlideFolder {
public:
    static constexpr int kMostSlides = 999;

    /// Writes the slide with that index, from 0, to the path.
    using Writer = std::function<std::optional<Problem>(const QString& path, int slide)>;

    SlideFolder(const QString& path, Format format);

    /// What the writer must put among the first bytes of that slide. It names the file, so that a
    /// copy which the user keeps under another number is not taken for ours.
    QByteArray signatureOf(int slide) const;

    /// The files of that many slides, and those that an earlier export left beyond them.
    std::vector<QString> filesFor(int count) const;

    /// Puts that many slides in the place of the old ones, all or none. Makes the folder if it is
    /// not there.
    std::optional<Problem> replace(int count, const Writer& write) const;

private:
    QString nameOf(int slide) const;
    QString pathOf(int slide) const;
    /// Whether an export of `count` slides replaces or removes a file of that index.
    bool displaces(int slide, int count) const;
    std::optional<Problem> writeAndSwap(int count, const Writer& write) const;

    QString m_folder;
    QString m_ending;
};

} // namespace marblewise::picture
