#include "cli/line_reader.h"

#include "base/text.h"
#include "cli/platform.h"

#include <array>

namespace marblewise::cli {
namespace {

std::string_view without(std::string_view prefix, std::string_view text) {
    return text.substr(text.starts_with(prefix) ? prefix.size() : 0);
}

} // namespace

LineReader::LineReader(std::stop_token stop) : m_stop{std::move(stop)} {}

std::optional<LineReader::Line> LineReader::peek(Wait wait) {
    // Streamed lines are not decoded, so a mark would have a sound puzzle refused. It may start
    // any line, since files that are joined keep theirs.
    constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
    while (!m_ended || !pending().empty()) {
        const std::size_t end = pending().find('\n');
        const std::string_view line = pending().substr(0, end);
        const bool tooLong = line.size() - (line.ends_with('\r') ? 1 : 0) > kMaxLineBytes;
        if (end == std::string_view::npos && !m_ended && !tooLong) {
            if (!fill(wait)) {
                break;
            }
            continue;
        }
        if (!m_skipping) {
            const auto text = trimmed(without(kByteOrderMark, line.substr(0, kMaxLineBytes)));
            if (tooLong || !text.empty()) {
                return Line{text, m_number, tooLong};
            }
        }
        skip();
    }
    return std::nullopt;
}

void LineReader::skip() {
    const std::size_t end = m_buffer.find('\n', m_begin);
    m_skipping = end == std::string::npos;
    m_begin = m_skipping ? m_buffer.size() : end + 1;
    m_number += m_skipping ? 0 : 1;
}

std::string LineReader::rest(std::size_t limit) {
    while (!m_ended && pending().size() <= limit && fill(Wait::Yes)) {
    }
    const auto blankLines = std::min<std::uint64_t>(m_number - 1, limit + 1);
    return std::string(blankLines, '\n').append(pending());
}

/// False if nothing came of it: neither bytes nor the end.
bool LineReader::fill(Wait wait) {
    const std::chrono::milliseconds patience{wait == Wait::Yes ? 40 : 0};
    while (!m_stop.stop_requested()) {
        if (platform::waitForInput(patience)) {
            std::array<char, 32768> bytes;
            const auto count = platform::readInput(bytes);
            m_failed = !count;
            m_ended = count.value_or(0) == 0;
            m_buffer.erase(0, m_begin).append(bytes.data(), count.value_or(0));
            m_begin = 0;
            return true;
        }
        if (wait == Wait::No) {
            break;
        }
    }
    return false;
}

} // namespace marblewise::cli
