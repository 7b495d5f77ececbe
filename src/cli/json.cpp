#include "cli/json.h"

#include <algorithm>

namespace marblewise::cli {
namespace {

constexpr auto isPlain = [](unsigned char byte) {
    return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\';
};

std::string escaped(std::string_view text) {
    QString result;
    for (const QChar character : QString::fromUtf8(text)) {
        if (character == u'"' || character == u'\\') {
            result += u'\\';
        }
        // Some readers take these for the end of a line.
        const bool breaks = character.category() == QChar::Other_Control ||
                            character == QChar::LineSeparator ||
                            character == QChar::ParagraphSeparator;
        result += breaks ? QString::asprintf("\\u%04x", character.unicode()) : QString{character};
    }
    return result.toStdString();
}

} // namespace

JsonLine::JsonLine() {
    constexpr std::size_t kUsualBytes = 256;
    m_line.reserve(kUsualBytes);
    m_line += '{';
}

void JsonLine::addText(std::string_view name, std::string_view text) {
    begin(name);
    quote(text);
}

void JsonLine::addNumber(std::string_view name, std::optional<int> number) {
    begin(name);
    m_line += number ? std::to_string(*number) : "null";
}

void JsonLine::addFraction(std::string_view name, std::optional<double> fraction) {
    begin(name);
    m_line += fraction ? QByteArray::number(*fraction).toStdString() : "null";
}

void JsonLine::addCount(std::string_view name, std::uint64_t count) {
    begin(name);
    m_line += std::to_string(count);
}

void JsonLine::addFlag(std::string_view name, bool flag) {
    begin(name);
    m_line += flag ? "true" : "false";
}

std::string JsonLine::finish() && {
    m_line += "}\n";
    return std::move(m_line);
}

void JsonLine::begin(std::string_view name) {
    separate('{');
    m_line += '"';
    m_line += name;
    m_line += '"';
    m_line += ':';
}

void JsonLine::separate(char opening) {
    if (m_line.back() != opening) {
        m_line += ',';
    }
}

void JsonLine::quote(std::string_view text) {
    m_line += '"';
    if (std::ranges::all_of(text, isPlain)) {
        m_line += text;
    } else {
        m_line += escaped(text);
    }
    m_line += '"';
}

} // namespace marblewise::cli
