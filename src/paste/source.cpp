#include "paste/source.h"

#include "base/text.h"
#include "paste/vocabulary.h"

#include <algorithm>
#include <array>

namespace marblewise::paste {
namespace {

constexpr auto kNowhere = std::string_view::npos;

void appendUtf8(std::string& text, char32_t point) {
    constexpr std::array<char32_t, 4> kLeads{0, 0xc0, 0xe0, 0xf0};
    const int tail = int{point >= 0x80} + int{point >= 0x800} + int{point >= 0x10000};
    text += static_cast<char>(kLeads[tail] | point >> (6 * tail));
    for (int left = tail - 1; left >= 0; --left) {
        text += static_cast<char>(0x80 | (point >> (6 * left) & 0x3f));
    }
}

/// The ASCII that a character stands in for, if it does.
std::optional<std::string_view> plainFormOf(char32_t point) {
    struct Forms {
        std::u32string_view fancy;
        std::string_view plain;
    };
    static constexpr auto kForms = std::to_array<Forms>({
        {U"\u00a0\u2002\u2003\u2007\u2009\u202f\u3000", " "},
        {U"\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\u00ad\ufe0e\ufe0f\u20e3", ""},
        {U"\u201c\u201d\u201e\u00ab\u00bb\u300c\u300d\u2033", "\""},
        {U"\u2018\u2019\u201a\u2032", "'"},
        {U"\u2010\u2011\u2012\u2013\u2014\u2212\u2022", "-"},
        {U"\u2028\u2029\u0085", "\n"},
        {U"\u2192\u21d2", "->"},
        {U"\u3002\u00b7", "."},
        {U"\u3001", ","},
        {U"\u3010", "["},
        {U"\u3011", "]"},
        {U"\u2502", "|"},
    });
    for (const auto& [fancy, plain] : kForms) {
        if (fancy.find(point) != kNowhere) {
            return plain;
        }
    }
    return std::nullopt;
}

/// The Latin-1 letter that a letter and a separate accent make, as macOS stores them.
std::optional<char32_t> composed(char letter, char32_t accent) {
    constexpr std::string_view kLetters = "aaaaaa ceeeeiiii nooooo  uuuuy y"; // From U+00E0 on.
    constexpr std::string_view kAccents = "01238: W01280128 301238  01281 8"; // '0' is U+0300.
    for (std::size_t at = 0; isLower(letter) && at < kLetters.size(); ++at) {
        if (kLetters[at] == letter && accent == 0x300U + kAccents[at] - '0') {
            return 0xe0 + at;
        }
    }
    return std::nullopt;
}

/// Joins surrogate pairs, which UTF-16 and JSON's escapes both bring.
class PlainWriter {
public:
    void add(char32_t point) {
        constexpr char32_t kFullWidthOffset = 0xfee0;
        if (point < 0x80) {
            text += static_cast<char>(point);
        } else if (point >= 0xd800 && point < 0xdc00) {
            m_high = point - 0xd800;
        } else if (point >= 0xdc00 && point < 0xe000) {
            appendUtf8(text, 0x10000 + (m_high << 10) + (point - 0xdc00));
        } else if (point > 0xff00 && point < 0xff5f) {
            text += static_cast<char>(point - kFullWidthOffset);
        } else if (const auto letter = text.empty() ? std::nullopt : composed(text.back(), point)) {
            text.pop_back();
            appendUtf8(text, *letter);
        } else if (const auto plain = plainFormOf(point)) {
            text += *plain;
        } else {
            appendUtf8(text, point <= 0x10ffff ? point : 0xfffd);
        }
    }

    std::string text;

private:
    char32_t m_high = 0;
};

std::string fromWideUnits(std::string_view bytes, std::size_t width, bool bigEndian) {
    PlainWriter writer;
    for (std::size_t at = 0; at + width <= bytes.size(); at += width) {
        char32_t unit = 0;
        for (std::size_t byte = 0; byte < width; ++byte) {
            unit = unit << 8 |
                   static_cast<unsigned char>(bytes[at + (bigEndian ? byte : width - 1 - byte)]);
        }
        writer.add(unit);
    }
    return std::move(writer.text);
}

/// Nothing for an encoding of single bytes.
std::optional<std::string> fromUtf16Or32(std::string_view bytes) {
    using namespace std::string_view_literals;
    if (bytes.starts_with("\xff\xfe\0\0"sv) || bytes.starts_with("\0\0\xfe\xff"sv)) {
        return fromWideUnits(bytes, 4, bytes[0] == '\0');
    }
    if (bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff")) {
        return fromWideUnits(bytes, 2, bytes[0] == '\xfe');
    }
    std::array<std::size_t, 2> zeros{};
    const std::string_view sample = bytes.substr(0, 256);
    for (std::size_t at = 0; at < sample.size(); ++at) {
        zeros[at % 2] += sample[at] == '\0' ? 1 : 0;
    }
    const auto [fewer, more] = std::minmax(zeros[0], zeros[1]);
    if (more > 1 + sample.size() / 16 && more > 4 * fewer) {
        return fromWideUnits(bytes, 2, zeros[0] > zeros[1]);
    }
    return std::nullopt;
}

/// Takes one character off the front. A byte that is not UTF-8 is read as Windows-1252.
char32_t takeCharacter(std::string_view& bytes) {
    constexpr std::u32string_view kFrom0x91 = U"\u2018\u2019\u201c\u201d\u2022\u2013\u2014";
    const char32_t lead = static_cast<unsigned char>(bytes[0]);
    const std::size_t size = 1 + int{lead >= 0xc2} + int{lead >= 0xe0} + int{lead >= 0xf0};
    if (size > 1 && characterAt(bytes, 0).size() >= size) {
        char32_t point = lead & (0x7fU >> size);
        for (const char byte : bytes.substr(1, size - 1)) {
            point = point << 6 | (byte & 0x3f);
        }
        bytes.remove_prefix(size);
        return point;
    }
    bytes.remove_prefix(1);
    return lead - 0x91 < kFrom0x91.size() ? kFrom0x91[lead - 0x91] : lead;
}

/// Takes a line end, an escape or a piece of markup off the front, if one is there.
bool takeMarkup(std::string_view& rest, PlainWriter& writer) {
    static constexpr auto kMarkup = std::to_array<std::pair<std::string_view, std::string_view>>({
        {"\r\n", "\n"}, {"\r", "\n"},    {"\\\"", "\""},  {"\\'", "'"},     {"\\[", "["},
        {"\\]", "]"},   {"\\_", "_"},    {"\\/", "/"},    {"&quot;", "\""}, {"&#34;", "\""},
        {"&#39;", "'"}, {"&nbsp;", " "}, {"&gt;", ">"},   {"&lt;", "<"},    {"<b>", ""},
        {"</b>", ""},   {"<code>", ""},  {"</code>", ""}, {"<strong>", ""}, {"</strong>", ""},
        {"<pre>", " "}, {"</pre>", " "}, {"<p>", " "},    {"</p>", " "},    {"<br>", " "},
    });
    for (const auto& [markup, plain] : kMarkup) {
        if (rest.starts_with(markup)) {
            writer.text += plain;
            rest.remove_prefix(markup.size());
            return true;
        }
    }
    if (const auto unit = rest.starts_with("\\u") && rest.size() >= 6 ? hexValue(rest.substr(2, 4))
                                                                      : std::nullopt) {
        writer.add(*unit);
        rest.remove_prefix(6);
        return true;
    }
    if (rest.starts_with("/*")) { // A short remark in code. One that quotes may hold an example.
        constexpr std::size_t kLongestRemark = 80;
        const std::string_view remark = rest.substr(0, kLongestRemark);
        if (const std::size_t end = remark.find("*/", 2); end < remark.find_first_of("\n\r\"'[=")) {
            rest.remove_prefix(end + 2);
            return true;
        }
    }
    if (rest.starts_with("\x1b[")) { // A terminal's colour code.
        rest.remove_prefix(std::min(rest.find_first_not_of("0123456789;", 2), rest.size() - 1) + 1);
        return true;
    }
    return false;
}

bool startsComment(std::string_view rest) {
    if (!rest.starts_with('#')) {
        return rest.starts_with("//");
    }
    const auto end = std::find_if_not(rest.begin() + 1, rest.end(), isAlphanumeric);
    const std::string_view after = trimmed(rest.substr(1, 4));
    const bool headsColumn = after.find_first_of(",;|") == 0 || rest.starts_with("#\t");
    return !headsColumn && !rgbOf({rest.begin(), end});
}

/// As in "Tube #1: red".
bool numbersLabel(std::string_view rest) {
    const std::size_t end = rest.find_first_not_of("0123456789", 1);
    return end > 1 && end != kNowhere && rest[end] == ':';
}

std::size_t commentStart(std::string_view line) {
    bool quoted = false;
    for (std::size_t at = 0; at < line.size(); ++at) {
        quoted = quoted != (line[at] == '"');
        const bool apart = at == 0 || line[at - 1] == ' ' || line[at - 1] == '\t';
        if (!quoted && apart && startsComment(line.substr(at)) &&
            (at == 0 || !numbersLabel(line.substr(at)))) {
            return at;
        }
    }
    return line.size();
}

std::string_view unquoted(std::string_view cell) {
    constexpr std::string_view kQuotes = "\"'`*";
    cell = trimmed(cell);
    while (cell.size() >= 2 && cell.front() == cell.back() && kQuotes.find(cell[0]) != kNowhere) {
        cell = trimmed(cell.substr(1, cell.size() - 2));
    }
    return cell;
}

std::size_t findUnquoted(std::string_view line, char wanted) {
    bool quoted = false;
    for (std::size_t at = 0; at < line.size(); ++at) {
        quoted = quoted != (line[at] == '"');
        if (!quoted && line[at] == wanted) {
            return at;
        }
    }
    return kNowhere;
}

} // namespace

Result<std::string> plainText(std::string_view bytes) {
    const std::optional<std::string> narrowed = fromUtf16Or32(bytes);
    std::string_view rest = narrowed ? *narrowed : bytes;
    PlainWriter writer;
    writer.text.reserve(rest.size());
    while (!rest.empty()) {
        const char first = rest[0];
        const bool special = first == '\r' || first == '\\' || first == '&' || first == '<' ||
                             first == '/' || first == '\x1b';
        if (!special || !takeMarkup(rest, writer)) {
            writer.add(takeCharacter(rest));
        }
    }
    // Clipboards and old editors end text with these.
    writer.text.erase(writer.text.find_last_not_of(std::string_view{"\0\x1a", 2}) + 1);
    if (writer.text.find('\0') != kNowhere) {
        return Problem{Problem::Code::NotText};
    }
    return std::move(writer.text);
}

std::vector<Line> linesOf(std::string_view text, Comments comments) {
    std::vector<Line> lines;
    for (int number = 1; !text.empty(); ++number) {
        std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        while (line.starts_with("> ")) { // A quotation in a mail or in Markdown.
            line.remove_prefix(2);
        }
        const std::string_view content = trimmed(line);
        if (content.empty() || content.starts_with("~~~") ||
            (content.starts_with("```") && content.find('`', 4) == kNowhere)) {
            continue;
        }
        const std::size_t start = commentStart(line);
        std::string_view comment = line.substr(start);
        comment.remove_prefix(std::min(comment.find_first_not_of("#/"), comment.size()));
        line = line.substr(0, start);
        if (comments == Comments::Read && trimmed(line).empty()) {
            line = std::exchange(comment, {});
        }
        lines.push_back({trimmed(line).empty() ? std::string_view{} : line, comment, number});
    }
    return lines;
}

char separatorOf(std::string_view line) {
    for (const char separator : {';', '|', ',', '\t'}) {
        const std::size_t at = findUnquoted(trimmed(line), separator);
        // A semicolon that only ends the line ends a statement.
        if (at != kNowhere && (separator == ',' || at + 1 < trimmed(line).size())) {
            return separator;
        }
    }
    return ' ';
}

std::vector<std::string_view> cellsOf(std::string_view line, char separator) {
    line = separator == '\t' ? line : trimmed(line);
    if (separator == '|' && line.size() > 1 && line.starts_with('|') && line.ends_with('|')) {
        line = line.substr(1, line.size() - 2);
    }
    std::vector<std::string_view> cells;
    for (std::size_t end = 0; end != kNowhere; line.remove_prefix(end + 1)) {
        end = findUnquoted(line, separator);
        if (separator != ' ' || !line.substr(0, end).empty()) {
            cells.push_back(unquoted(line.substr(0, end)));
        }
    }
    return cells;
}

} // namespace marblewise::paste
