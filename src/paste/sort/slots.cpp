#include "paste/sort/slots.h"

#include "paste/ball_names.h"
#include "paste/lines.h"
#include "paste/pattern.h"
#include "paste/spelling.h"

#include <algorithm>

namespace marblewise::paste {

Cells slotsIn(std::string_view text) {
    static const Pattern call{
        R"(^(?:(?:new )?[\w.!]*+[(\[{]\s*+)++([^()[\]{}]*+)[)\]}\s]++[,;]?$)"};
    text = stripped(text, " ");
    text.remove_suffix(text.ends_with(';') && separatorOf(text) != ';' ? 1 : 0);
    if (text.starts_with('[') && std::ranges::count(text, '[') > 1 && text.find(',') == text.npos) {
        Cells slots; // "[R][G][ ]"
        for (const std::string_view box : split(text.substr(0, text.rfind(']')), ']')) {
            slots.emplace_back(stripped(box, " [").empty() ? "_" : stripped(box, " ["));
        }
        return slots;
    }
    const auto parts = text.find_first_of(")]") == text.npos ? std::vector<std::string_view>{}
                                                             : call.partsOf(text);
    text = stripped(parts.empty() ? text : parts[1], " []()<>`");
    static const Pattern chained{
        R"(^(?:\w\d?(?:-\w\d?)++|[a-z]++(?:-[a-z]++){2,}|[a-z](?:\.[a-z])++)$)"};
    const std::size_t mark = text.find_first_of("-.");
    const char separator = mark != text.npos && chained(text) ? text[mark] : separatorOf(text);
    Cells slots;
    for (const std::string_view cell : cellsOf(text, separator)) {
        const std::string slot{stripped(cell, " []()'\"")};
        if (separator == ' ' && !slots.empty() &&
            isAmong(lowered(slots.back()), "light dark pale deep bright hot")) {
            slots.back() += ' ' + slot;
        } else if (!isAmong(slot, "/ > ->")) {
            slots.push_back(slot);
        }
    }
    // One cell that holds the whole tube, beside its label or in quotes.
    if (separator != ' ' && slots.size() == 2 && std::ranges::count(slots[1], ' ') >= 2 &&
        !slots[0].empty() && isDigit(slots[0].back())) {
        const std::string whole = std::exchange(slots, {slots[0]})[1];
        std::ranges::copy(slotsIn(whole), std::back_inserter(slots));
    }
    return slots;
}

Tubes rowsOfLine(std::string_view line) {
    constexpr std::size_t kLongestLine = 16 << 10;
    QString escaped = QString::fromUtf8(line.size() > kLongestLine ? "" : line);
    std::string text =
        escaped.replace(QStringLiteral("\\n"), QStringLiteral("\n")).trimmed().toStdString();
    const auto count = [&](char symbol) { return std::ranges::count(text, symbol); };
    text = trimmed(text.substr(count(':') + count('=') == 1 ? text.find_first_of(":=") + 1 : 0));
    Tubes rows;
    if (const char close = text[0] == '[' ? ']' : text[0] == '(' ? ')' : '\0'; count(close) > 1) {
        for (const std::string_view list : split(text.erase(text.rfind(close)), close)) {
            if (const std::size_t open = list.rfind(text[0]); open != list.npos) {
                rows.push_back(slotsIn(list.substr(open + 1)));
            }
        }
        return rows;
    }
    // With both commas and blanks, the rarer of the two separates tubes and the other balls.
    const bool byBlanks = text.find(", ") == text.npos && count(' ') > 1 && count(' ') < count(',');
    const std::string_view marks = byBlanks ? "\n;|/:\t " : "\n;|/:\t, ";
    const auto mark = std::ranges::find_if(marks, [&](char each) { return count(each) > 1; });
    const auto cells = cellsOf(text, mark == marks.end() ? separatorOf(text) : *mark);
    std::ranges::transform(cells, std::back_inserter(rows), slotsIn);
    const auto isMarked = [](const Cells& tube) {
        const Cells slots = unpacked({tube})[0];
        return !tube.empty() &&
               std::ranges::all_of(slots, slots.size() > 2 ? mayBeEmpty : isEmptyMark);
    };
    if (!rows.empty() && rows.back().empty() && std::ranges::any_of(rows, isMarked)) {
        rows.pop_back(); // The separator only closes the last tube.
    }
    return rows;
}

} // namespace marblewise::paste
