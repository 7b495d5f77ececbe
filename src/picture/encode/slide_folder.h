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

    /// The files of that many slides, and those that an earlier export left beyond them.
    std::vector<QString> filesFor(int count) const;

    /// Puts that many slides in the place of the old ones, all or none. Makes the folder if it is
    /// not there.
    std::optional<Problem> replace(int count, const Writer& write) const;

private:
    QString nameOf(int slide) const;
    QString pathOf(int slide) const;
    bool holds(int slide) const;
    std::optional<Problem> writeAndSwap(int count, const Writer& write) const;

    QString m_folder;
    QString m_ending;
};

} // namespace marblewise::picture
