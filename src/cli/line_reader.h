#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>

namespace marblewise::cli {

inline constexpr std::size_t kMaxLineBytes = std::size_t{64} << 10;

enum class Wait : bool { No, Yes };

/// The lines that are not blank, of standard input, in bounded memory.
class LineReader {
public:
    struct Line {
        std::string_view text; ///< Trimmed, and cut off if too long. Valid until the next call.
        std::int64_t number;
        bool tooLong;
    };

    /// Reads standard input, until it ends or a stop is requested.
    explicit LineReader(std::stop_token stop);

    /// The next line, which stays the next. Nothing at the end, or if it would have to wait.
    std::optional<Line> peek(Wait wait);
    /// Passes the line that peek() gave.
    void skip();

    /// The input from the next line on, after as many blank lines as came before it. Stops
    /// reading once that is more than `limit`.
    std::string rest(std::size_t limit);

    bool failed() const { return m_failed; }

private:
    std::string_view pending() const { return std::string_view{m_buffer}.substr(m_begin); }
    bool fill(Wait wait);

    std::stop_token m_stop;
    std::string m_buffer;
    std::size_t m_begin = 0;
    std::int64_t m_number = 1;
    bool m_skipping = false; ///< The rest of a skipped line has yet to arrive.
    bool m_ended = false;
    bool m_failed = false;
};

} // namespace marblewise::cli
