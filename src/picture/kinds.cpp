#include "picture/kinds.h"

#include <array>

namespace marblewise::picture {

std::vector<Format> formatsOf(Kind kind) {
    switch (kind) {
    case Kind::Sheet:
    case Kind::Chart:
    case Kind::Tree:
    case Kind::Arcs:
    case Kind::SideBySide:
        return {Format::Png, Format::Svg, Format::Pdf};
    case Kind::Slides:
        return {Format::Pdf, Format::Png, Format::Svg};
    case Kind::Worksheet:
        return {Format::Pdf};
    case Kind::MoveList:
        return {Format::Png};
    case Kind::Animation:
        return {Format::Gif, Format::Webp};
    case Kind::Position:
        return {Format::Png, Format::Svg};
    case Kind::Page:
        return {Format::Html};
    }
    return {};
}

QString endingOf(Format format) {
    constexpr std::array kEndings{"png", "svg", "pdf", "gif", "webp", "html"};
    return kEndings.at(static_cast<std::size_t>(format));
}

std::optional<Format> formatFromEnding(const QString& path) {
    for (const Format format :
         {Format::Png, Format::Svg, Format::Pdf, Format::Gif, Format::Webp, Format::Html}) {
        if (path.endsWith(u'.' + endingOf(format), Qt::CaseInsensitive)) {
            return format;
        }
    }
    return std::nullopt;
}

bool showsSolution(Kind kind) {
    return kind != Kind::Chart && kind != Kind::Tree && kind != Kind::Worksheet;
}

bool goesIntoFolder(const Options& options) {
    return options.kind == Kind::Slides && options.format != Format::Pdf;
}

} // namespace marblewise::picture
