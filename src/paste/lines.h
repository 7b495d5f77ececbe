#pragma once

#include <string_view>
#include <vector>

/// From plain text to lines and cells: the part of reading that knows nothing of puzzles.
namespace marblewise::paste {

struct Line {
    std::string_view text; ///< Without its comment.
    std::string_view comment;
    int number;
};

enum class Comments { Skipped, Read };

/// The lines that hold anything, less Markdown's fences.
std::vector<Line> linesOf(std::string_view text, Comments comments);

/// Whether it holds nothing but dashes and separators.
bool isRuling(std::string_view line);

/// What divides the line into cells: a tab, `;`, `|` or `,`, or else a blank.
char separatorOf(std::string_view line);

/// Trimmed, and without their quotes. Only blanks as the separator give no empty cells.
std::vector<std::string_view> cellsOf(std::string_view line, char separator);

} // namespace marblewise::paste
