#pragma once

#include "base/result.h"
#include "puzzle/looks.h"

#include <span>

/// The ways in which people write a ball, or the lack of one.
namespace marblewise::paste {

/// Whether it can only mean an empty slot or tube, as "-" and "empty" do.
bool isEmptyMark(std::string_view word);
/// Whether it means an empty slot in some files and a colour in others, as "0" does.
bool mayBeFiller(std::string_view word);
inline bool mayBeEmpty(std::string_view word) {
    return isEmptyMark(word) || mayBeFiller(word);
}
/// Whether it is a well-known colour name, a hex colour or an emoji.
bool namesColour(std::string_view word);
/// Whether it starts with one.
bool isEmoji(std::string_view word);

std::optional<std::uint32_t> hexValue(std::string_view digits);
/// Each character of the word.
std::vector<std::string> charactersOf(std::string_view word);

/// Gives each colour of one puzzle a symbol and a look, however it is spelt.
class ColourTable {
public:
    /// Refuses a word that can be no ball, and too many colours.
    static Result<ColourTable> of(std::span<const std::string> balls);

    /// For one of the balls that the table was made of.
    Colour colourOf(const std::string& ball) const { return m_colours.at(ball); }
    const puzzle::Looks& looks() const { return m_looks; }

private:
    std::map<std::string, Colour> m_colours;
    puzzle::Looks m_looks;
};

} // namespace marblewise::paste
