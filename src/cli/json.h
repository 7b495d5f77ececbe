#pragma once

#include <QStringList>

#include <optional>
#include <string>
#include <string_view>

namespace marblewise::cli {

/// One JSON object on one line, with its fields in the order given. QJsonDocument would sort them,
/// and takes longer over an answer than the solver does over a small puzzle.
class JsonLine {
public:
    JsonLine();

    /// Bytes that are not UTF-8 become U+FFFD.
    void addText(std::string_view name, std::string_view text);
    void addNumber(std::string_view name, std::optional<int> number);
    void addFraction(std::string_view name, std::optional<double> fraction);
    void addCount(std::string_view name, std::uint64_t count);
    void addFlag(std::string_view name, bool flag);

    template <class Items, class ToText>
    void addTexts(std::string_view name, const Items& items, ToText toText) {
        begin(name);
        m_line += '[';
        for (const auto& item : items) {
            separate('[');
            quote(toText(item));
        }
        m_line += ']';
    }

    void addTexts(std::string_view name, const QStringList& texts) {
        addTexts(name, texts, [](const QString& text) { return text.toStdString(); });
    }

    /// An array of values that `toJson` writes as JSON.
    template <class Items, class ToJson>
    void addValues(std::string_view name, const Items& items, ToJson toJson) {
        begin(name);
        m_line += '[';
        for (const auto& item : items) {
            separate('[');
            m_line += toJson(item);
        }
        m_line += ']';
    }

    void addObject(std::string_view name, const JsonLine& inner) {
        begin(name);
        m_line += inner.object();
    }

    /// As a value within another line.
    std::string object() const { return m_line + '}'; }
    std::string finish() &&;

private:
    void begin(std::string_view name);
    void separate(char opening);
    void quote(std::string_view text);

    std::string m_line;
};

} // namespace marblewise::cli
