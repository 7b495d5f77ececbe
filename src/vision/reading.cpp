#include "vision/reading.h"

#include "base/mapped.h"
#include "vision/cells/trust.h"
#include "vision/names.h"

#include <algorithm>

namespace marblewise::vision {
namespace {

std::vector<std::uint32_t> typicalColours(const Contents& contents) {
    return mapped(contents.colours, [&](const Group& group) {
        const auto gapOf = [&](int cell) { return contents.gapOf(cell, group); };
        return contents.cells[std::ranges::min(group.members, {}, gapOf)].patch.rgb;
    });
}

/// The level's colour that an emblem means, if one is near enough.
std::optional<std::size_t> colourLike(std::uint32_t emblem,
                                      const std::vector<std::uint32_t>& rgbs) {
    const auto gapOf = [&](std::uint32_t rgb) {
        return distance(Shade::of(rgb), Shade::of(emblem));
    };
    const auto nearest = std::ranges::min_element(rgbs, {}, gapOf);
    return nearest != rgbs.end() && gapOf(*nearest) < kRelatedShade
               ? std::optional<std::size_t>{nearest - rgbs.begin()}
               : std::nullopt;
}

/// A short tube is a helper if the colours fill tubes of the usual size, and it was dealt no ball.
bool isHelper(const Contents& contents, const Filling& tube) {
    const auto isKnown = [&](int cell) { return contents.cells[cell].colour.has_value(); };
    const auto fillsTubes = [&](const Group& colour) {
        return colour.size() % contents.capacity == 0;
    };
    return std::ssize(tube.slots) < contents.capacity &&
           largestCapacity(contents) == contents.capacity &&
           std::ranges::all_of(tube.cells, isKnown) &&
           std::ssize(contents.cells) % contents.capacity == 0 &&
           (hiddenCount(contents) + contents.curtains > 0 ||
            std::ranges::all_of(contents.colours, fillsTubes));
}

class Writer {
public:
    Writer(const Guess& guess, double scale)
        : m_guess{guess}, m_scale{scale}, m_rgbs{typicalColours(guess.contents)} {
        // A curtain may wait for a colour that is still hidden.
        for (const Cover& cover : guess.layout.covers) {
            if (cover.emblem && !colourLike(*cover.emblem, m_rgbs) &&
                std::ssize(m_rgbs) < kColourCount) {
                m_rgbs.push_back(*cover.emblem);
            }
        }
        m_colours = named(m_rgbs);
    }

    std::map<Colour, SeenColour> colours() const { return {m_colours.begin(), m_colours.end()}; }

    std::pair<sort::Tube, SeenTube> tubeAt(std::size_t place) const {
        const Layout& layout = m_guess.layout;
        return place < layout.tubes.size()
                   ? openTube(place)
                   : coveredTube(layout.covers[place - layout.tubes.size()]);
    }

private:
    std::pair<sort::Tube, SeenTube> openTube(std::size_t place) const {
        const Contents& contents = m_guess.contents;
        const Filling& filling = contents.tubes[place];
        sort::Tube tube{.capacity = static_cast<int>(filling.slots.size())};
        SeenTube seen{.box = boxOf(m_guess.layout.tubes[place], m_scale)};
        for (int slot = 0; slot < tube.capacity; ++slot) {
            seen.cells.push_back(
                {boxOf(filling.slots[slot].box, m_scale), filling.doubtful.contains(slot)});
        }
        for (const int cell : filling.cells) {
            const std::optional<int> colour = contents.cells[cell].colour;
            tube.balls.push_back(colour ? m_colours[*colour].first : Colour::Hidden);
        }
        // A long post leaves the capacity to the counts, and a colour may fill only part of a peg.
        if (tube.capacity != contents.capacity || contents.spareHeight > 1.2F) {
            seen.doubt = SeenTube::Doubt::OddSize;
        } else if (filling.isTrimmed) {
            seen.doubt = SeenTube::Doubt::PerhapsSpecial;
        }
        if (isHelper(contents, filling)) {
            tube.marks = {{sort::Mark::Kind::Spare}};
        }
        return {tube, seen};
    }

    std::pair<sort::Tube, SeenTube> coveredTube(const Cover& cover) const {
        using Kind = sort::Mark::Kind;
        sort::Tube tube{.capacity = m_guess.contents.capacity};
        SeenTube seen{.box = boxOf(cover.box, m_scale)};
        if (cover.kind == Cover::Kind::Curtain) {
            const auto colour = cover.emblem ? colourLike(*cover.emblem, m_rgbs) : std::nullopt;
            tube.balls.assign(tube.capacity, Colour::Hidden);
            tube.marks = {colour ? sort::Mark::of(Kind::Until, m_colours[*colour].first)
                                 : sort::Mark{Kind::After, 1}};
            seen.doubt = SeenTube::Doubt::Curtained;
        } else {
            tube.capacity = std::clamp(
                tube.capacity + extraCells(cover.box, m_guess.layout.usual, m_guess.grid.pitch), 1,
                tube.capacity);
            tube.marks = {{Kind::Locked}};
            seen.doubt = cover.kind == Cover::Kind::Padlock ? SeenTube::Doubt::None
                                                            : SeenTube::Doubt::PerhapsLocked;
        }
        for (int slot = 0; slot < tube.capacity; ++slot) {
            seen.cells.push_back({boxOf(m_guess.grid.boxOf(cover.box, slot), m_scale)});
        }
        return {tube, seen};
    }

    const Guess& m_guess;
    double m_scale;
    std::vector<std::uint32_t> m_rgbs;
    std::vector<std::pair<Colour, SeenColour>> m_colours;
};

} // namespace

Box boxOf(const cv::Rect& rect, double scale) {
    return {.x = cvRound(rect.x / scale),
            .y = cvRound(rect.y / scale),
            .width = cvRound(rect.width / scale),
            .height = cvRound(rect.height / scale)};
}

Reading readingOf(const Guess& guess, double scale) {
    const Writer writer{guess, scale};
    Reading reading{.position = {.rule = guess.contents.form == Form::Liquid ? sort::Rule::Pour
                                                                             : sort::Rule::Ball,
                                 .capacity = guess.contents.capacity},
                    .colours = writer.colours()};
    for (const Row& row : rowsOf(guess.layout.places(), guess.layout.usual.height)) {
        for (const int place : row) {
            auto [tube, seen] = writer.tubeAt(place);
            reading.position.tubes.push_back(std::move(tube));
            reading.tubes.push_back(std::move(seen));
        }
    }
    return reading;
}

} // namespace marblewise::vision
