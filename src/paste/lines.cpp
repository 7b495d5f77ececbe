#include "paste/lines.h"

#include "paste/pattern.h"
#include "paste/spelling.h"

#include <algorithm>
#include <utility>

namespace marblewise::paste {
namespace {

constexpr auto kNowhere = std::string_view::npos;

std::size_t commentStart(std::string_view line) {
    // Not a hex colour, the "#" over a column or that of "Tube #1: red".
    static const Pattern comment{
        R"(^(?://|#(?!\t| {0,2}[,;|]|(?:[\da-f]{3}|[\da-f]{6}|[\da-f]{8})(?![a-z\d]))))"};
    static const Pattern number{R"(^#\d++:)"};
    bool quoted = false;
    for (std::size_t at = 0; at < line.size(); ++at) {
        quoted = quoted != (line[at] == '"');
        if (!quoted && isOneOf(line[at], "#/") && (at == 0 || isOneOf(line[at - 1], " \t")) &&
            comment(line.substr(at, 12)) && (at == 0 || !number(line.substr(at, 12)))) {
            return at;
        }
    }
    return line.size();
}

std::string_view unquoted(std::string_view cell) {
    cell = trimmed(cell);
    while (cell.size() >= 2 && cell.front() == cell.back() && isOneOf(cell[0], "\"'`*")) {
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

/// A quoted cell of a CSV file may hold line ends (RFC 4180).
std::size_t endOfRecord(std::string_view text) {
    std::size_t at = text.find_first_of("\"\n");
    for (; at != kNowhere && text[at] == '"'; at = text.find_first_of("\"\n", at + 1)) {
        const char before = at == 0 ? '\n' : text[at - 1];
        std::size_t close = text.find('"', at + 1);
        while (close != kNowhere && isOneOf(before, ",;\t\n") && text.substr(close, 2) == "\"\"" &&
               close > at + 1) {
            close = text.find('"', close + 2);
        }
        const char after = close == kNowhere         ? '?'
                           : close + 1 < text.size() ? text[close + 1]
                                                     : '\n';
        const bool isCell = isOneOf(before, ",;\t\n") && isOneOf(after, ",;\t\n") &&
                            (before != '\n' || after != '\n');
        if (isCell || (close != kNowhere && !contains(text.substr(at, close - at), "\n"))) {
            at = close;
        }
    }
    return at;
}

} // namespace

std::vector<Line> linesOf(std::string_view text, Comments comments) {
    std::vector<Line> lines;
    for (int number = 1, next = 1; !text.empty(); number = next) {
        std::string_view line = text.substr(0, endOfRecord(text));
        next += 1 + static_cast<int>(std::ranges::count(line, '\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        while (line.starts_with("> ")) { // A quotation in a mail or in Markdown.
            line.remove_prefix(2);
        }
        const std::string_view content = trimmed(line);
        if (content.empty() || content.starts_with("~~~") ||
            (content.starts_with("```") && content.find('`', 4) == kNowhere)) {
            continue;
        }
        // A block of text in code starts or ends here, and the code is no part of it.
        if (const std::size_t mark = std::min(line.find(R"(""")"), line.find("'''"));
            mark != kNowhere && std::ranges::count(line, line[mark]) == 3) {
            lines.push_back({trimmed(line.substr(0, mark)), {}, number});
            line = trimmed(line.substr(mark + 3));
        }
        const bool isBall = content == "#" && !lines.empty() && lines.back().text.size() == 1;
        const std::size_t start = isBall ? line.size() : commentStart(line);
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

bool isRuling(std::string_view line) {
    return line.find_first_not_of(" \t-=_*:|+,;\"") == kNowhere;
}

char separatorOf(std::string_view line) {
    for (const char separator : {';', '|', ',', '\t'}) {
        const std::size_t at = findUnquoted(trimmed(line), separator);
        // A lone semicolon at the end closes a statement, and separates no cells.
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
