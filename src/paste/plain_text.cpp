#include "paste/plain_text.h"

#include "storage/text.h"

#include <QRegularExpression>
#include <QStringEncoder>

#include <array>

namespace marblewise::paste {
namespace {

using Replacement = std::pair<std::u16string_view, std::u16string_view>;

/// Each of these characters stands in for the ASCII beside it.
constexpr auto kTypography = std::to_array<Replacement>({
    {u"\u00a0\u2002\u2003\u2007\u2009\u202f\u3000", u" "},
    {u"\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\u00ad\ufe0e\ufe0f\u20e3", u""},
    {u"\u201c\u201d\u201e\u00ab\u00bb\u300c\u300d\u2033", u"\""},
    {u"\u2018\u2019\u201a\u2032", u"'"},
    {u"\u2010\u2011\u2012\u2013\u2014\u2212\u2022", u"-"},
    {u"\u2028\u2029\u0085", u"\n"},
    {u"\u2192\u21d2", u"->"},
    {u"\u3002\u00b7", u"."},
    {u"\u3001", u","},
    {u"\u3010", u"["},
    {u"\u3011", u"]"},
    {u"\u2502", u"|"},
});

/// An escaped quote becomes one of the other kind, so that the string around it stays whole.
constexpr auto kMarkup = std::to_array<Replacement>({
    {u"\r\n", u"\n"},    {u"\r", u"\n"},   {u"\\\"", u"'"},   {u"\\\\", u"\\"},  {u"\\'", u"'"},
    {u"\\[", u"["},      {u"\\]", u"]"},   {u"\\_", u"_"},    {u"\\/", u"/"},    {u"&quot;", u"\""},
    {u"&#34;", u"\""},   {u"&#39;", u"'"}, {u"&nbsp;", u" "}, {u"&gt;", u">"},   {u"&lt;", u"<"},
    {u"<b>", u""},       {u"</b>", u""},   {u"<code>", u""},  {u"</code>", u""}, {u"<strong>", u""},
    {u"</strong>", u""}, {u"<pre>", u" "}, {u"</pre>", u" "}, {u"<p>", u" "},    {u"</p>", u" "},
    {u"<br>", u" "},
});

void addPlain(QString& text, char16_t character) {
    constexpr char16_t kFullWidthOffset = 0xfee0;
    for (const auto& [fancy, plain] :
         character < 0x80 ? std::span<const Replacement>{} : kTypography) {
        if (fancy.find(character) != fancy.npos) {
            text += QStringView{plain};
            return;
        }
    }
    text +=
        QChar{character > 0xff00 && character < 0xff5f ? character - kFullWidthOffset : character};
}

/// Adds what a line end, an escape or a piece of markup at the front stands for. Gives its length.
std::size_t addMarkup(QString& text, std::u16string_view rest) {
    // A JSON escape; a short remark in code, unless it may quote an example; a terminal's colour.
    static const QRegularExpression other{
        QStringLiteral(R"(\A(?:\\u([0-9a-fA-F]{4})|/\*[^\n\r"'[=]*?\*/|\x1b\[[0-9;]*+[\s\S]?))")};
    constexpr std::size_t kLongest = 80;
    for (const auto& [markup, plain] : kMarkup) {
        if (rest.starts_with(markup)) {
            text += QStringView{plain};
            return markup.size();
        }
    }
    if (!rest.starts_with(u"\\u") && !rest.starts_with(u"/*") && rest[0] != u'\x1b') {
        return 0;
    }
    const QString start = QStringView{rest.substr(0, kLongest)}.toString();
    const auto match = other.match(start.back().isHighSurrogate() ? start.chopped(1) : start);
    if (match.hasCaptured(1)) {
        addPlain(text, match.capturedView(1).toUShort(nullptr, 16));
    }
    return match.capturedLength();
}

} // namespace

Result<std::string> plainText(std::string_view bytes) {
    // The curly quotes of a Windows file: around one word, or around a value after = or a bracket.
    static const QRegularExpression undecodableQuotes{QStringLiteral(
        R"((?|(?<![\w\x{fffd}])\x{fffd}([^\s,;:=]{1,600}?)\x{fffd}(?![\w\x{fffd}]))"
        R"(|(?<=[=([]|[=,] |\x{fffd}: )\x{fffd}([^\n\x{fffd}]{0,600})\x{fffd}(?=[,;)\]}\r\n])))")};
    // Without a line end after it, the decoder would hold back such a byte at the very end.
    const QString given = storage::textOfBytes(std::string{bytes} + '\n')
                              .replace(undecodableQuotes, QStringLiteral(R"("\1")"));
    QString text;
    text.reserve(given.size());
    for (std::u16string_view rest{QStringView{given}.utf16(),
                                  static_cast<std::size_t>(given.size())};
         !rest.empty();) {
        const bool mayBeMarkup = std::u16string_view{u"\r\\&</\x1b"}.find(rest[0]) != rest.npos;
        const std::size_t taken = mayBeMarkup ? addMarkup(text, rest) : 0;
        if (taken == 0) {
            addPlain(text, rest[0]);
        }
        rest.remove_prefix(std::max<std::size_t>(taken, 1));
    }
    // macOS stores a letter and its accent apart.
    const QByteArray utf8 =
        QStringEncoder{QStringConverter::Utf8}(text.normalized(QString::NormalizationForm_C));
    std::string plain = utf8.toStdString();
    // Clipboards and old editors end text with these.
    plain.erase(plain.find_last_not_of(std::string_view{"\0\x1a\n", 3}) + 1);
    if (plain.find('\0') != plain.npos) {
        return Problem{Problem::Code::NotText};
    }
    return plain;
}

} // namespace marblewise::paste
