#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace marblewise {

/// A colour that has a name.
struct Hue {
    std::string_view name; ///< In English.
    char letter;           ///< Its label and its key, and its symbol where that is free.
    std::uint32_t rgb;     ///< Also that of its letter as a bare symbol.
    /// People say "violet" or "dark red" mostly beside a purple or another red.
    float rarity;
    std::array<std::uint32_t, 3> examples; ///< Shades that people call by this name.
    std::uint32_t emojiRgb = 0;
    std::string_view emoji = {};
};

// Marks the names for lupdate without Qt. It is Qt's own definition, so both may be included.
#define QT_TRANSLATE_NOOP(scope, x) x

// clang-format off
/// One for each capital letter, those with emoji first. The shades are spread out in Oklab, also
/// for colour-blind eyes; tests/art holds the distances to keep.
inline constexpr auto kHues = std::to_array<Hue>({
    {QT_TRANSLATE_NOOP("Colours", "red"), 'R', 0xe11515, 0, {0xd8302a, 0xff1010, 0xe05058}, 0xdd2e44, "🔴 🟥 ❤ ♥"},
    {QT_TRANSLATE_NOOP("Colours", "yellow"), 'Y', 0xffd100, 0, {0xf5e040, 0xf0c420, 0xf4e880}, 0xfdcb38, "🟡 🟨 💛"},
    {QT_TRANSLATE_NOOP("Colours", "blue"), 'B', 0x2d6cfc, 0, {0x2848d8, 0x1010e0, 0x2080e0}, 0x2d6cfc, "🔵 🟦 💙 🔷"},
    {QT_TRANSLATE_NOOP("Colours", "green"), 'G', 0x01bf82, 0, {0x30b040, 0x108020, 0x50d050}, 0x3cb054, "🟢 🟩 💚"},
    {QT_TRANSLATE_NOOP("Colours", "white"), 'W', 0xf7f7f5, 0, {0xf4f4f4, 0xffffff, 0xe4e4e4}, 0xf2f2f2, "⚪ ⬜ 🤍"},
    {QT_TRANSLATE_NOOP("Colours", "orange"), 'O', 0xfc8311, 0, {0xf08828, 0xff6010, 0xf8ac38}, 0xf4900c, "🟠 🟧 🧡 🔶"},
    {QT_TRANSLATE_NOOP("Colours", "purple"), 'P', 0x8c05b5, 0, {0x7830a0, 0x9020e0, 0x801880}, 0x9448c8, "🟣 🟪 💜"},
    {QT_TRANSLATE_NOOP("Colours", "black"), 'K', 0x383b45, 0, {0x181818, 0x000000, 0x303034}, 0x31373d, "⚫ ⬛ 🖤"},
    {QT_TRANSLATE_NOOP("Colours", "brown"), 'N', 0x974f4b, 0, {0x7c4a1e, 0xa05830, 0x583820}, 0x8a5530, "🟤 🟫 🤎"},
    {QT_TRANSLATE_NOOP("Colours", "pink"), 'I', 0xe085c8, 0, {0xf07098, 0xff50a8, 0xf8a0d8}, 0xff8fbf, "🩷"},
    {QT_TRANSLATE_NOOP("Colours", "cyan"), 'C', 0x03cdff, 1.5F, {0x28c8e0, 0x10f0f8, 0x20b0d0}, 0x2fd6e6, "🩵"},
    {QT_TRANSLATE_NOOP("Colours", "grey"), 'E', 0xbcbfc6, 0, {0x787878, 0xacacb4, 0x585860}, 0x9a9a9a, "🩶"},
    {QT_TRANSLATE_NOOP("Colours", "teal"), 'T', 0x0c949d, 1.5F, {0x189888, 0x107878, 0x30a8a0}},
    {QT_TRANSLATE_NOOP("Colours", "lime"), 'L', 0xc2fa36, 2, {0xa0e030, 0x60ff10, 0x98c818}},
    {QT_TRANSLATE_NOOP("Colours", "magenta"), 'M', 0xe31bcb, 2, {0xd838c0, 0xff10ff, 0xb81888}},
    {QT_TRANSLATE_NOOP("Colours", "beige"), 'F', 0xf0e3a2, 2, {0xe4c498, 0xc89c78, 0xf0dcb8}},
    {QT_TRANSLATE_NOOP("Colours", "olive"), 'A', 0x717c00, 2, {0x7e9420, 0x808010, 0x587018}},
    {QT_TRANSLATE_NOOP("Colours", "turquoise"), 'H', 0x28ffdd, 3, {0x18e4b0, 0x30d8c8, 0x40e8d0}},
    {QT_TRANSLATE_NOOP("Colours", "violet"), 'V', 0xb077f7, 4, {0xa070e0, 0xb060d0, 0xc0a0f0}},
    {QT_TRANSLATE_NOOP("Colours", "light blue"), 'J', 0x8f9afb, 3, {0x60a4ec, 0x90ccf4, 0x48b4f8}},
    {QT_TRANSLATE_NOOP("Colours", "light green"), 'Z', 0xa7e888, 3, {0x78dc88, 0xa0f0a0, 0x58d890}},
    {QT_TRANSLATE_NOOP("Colours", "dark green"), 'D', 0x115600, 3, {0x1c6030, 0x104818, 0x287038}},
    {QT_TRANSLATE_NOOP("Colours", "dark blue"), 'U', 0x0a40a0, 3, {0x182870, 0x101090, 0x284878}},
    {QT_TRANSLATE_NOOP("Colours", "dark red"), 'Q', 0x94062c, 3, {0x801820, 0x982828, 0x681030}},
    {QT_TRANSLATE_NOOP("Colours", "light pink"), 'S', 0xffcefa, 3, {0xfcb8b8, 0xf8a898, 0xfcc8e4}},
    {QT_TRANSLATE_NOOP("Colours", "light orange"), 'X', 0xfdb284, 4, {0xf8b45c, 0xf0a070, 0xfcc098}},
});
// clang-format on

/// Null unless this is exactly a hue's name.
const Hue* hueNamed(std::string_view name);
/// Also takes "Light_Blue", "lightblue" and "gray".
const Hue* hueSpelt(std::string_view text);

} // namespace marblewise
