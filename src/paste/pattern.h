#pragma once

#include <QRegularExpression>

#include <string_view>
#include <vector>

namespace marblewise::paste {

/// A regular expression over bytes, whatever their case.
class Pattern {
public:
    explicit Pattern(const char* source)
        : m_expression{QString::fromLatin1(source), QRegularExpression::CaseInsensitiveOption} {}

    /// The first match and its groups, as parts of the text, or nothing.
    std::vector<std::string_view> partsOf(std::string_view text) const {
        const auto match = m_expression.match(QString::fromLatin1(text));
        std::vector<std::string_view> parts(match.hasMatch() ? m_expression.captureCount() + 1 : 0);
        for (int at = 0; at <= match.lastCapturedIndex(); ++at) {
            parts[at] = match.hasCaptured(at)
                            ? text.substr(match.capturedStart(at), match.capturedLength(at))
                            : "";
        }
        return parts;
    }

    bool operator()(std::string_view text) const { return !partsOf(text).empty(); }

private:
    QRegularExpression m_expression;
};

} // namespace marblewise::paste
