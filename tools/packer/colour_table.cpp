#include "sixty/tools/packer/colour_table.hpp"

#include <algorithm>
#include <set>

#include "sixty/tools/packer/assignment.hpp"
#include "sixty/tools/system/error.hpp"

namespace sixty {
namespace {

Colour nearest_grey(u32 rgb) {
    return std::ranges::min(distinct_colours(), {}, [&](Colour colour) {
        return std::pair(!is_grey(colour_rgb[colour]), colour_distance(rgb, colour_rgb[colour]));
    });
}

// Paint programs' palettes carry no numbers, but many list the colours in the NES's order.
bool is_in_console_order(const std::vector<PaletteFile::Entry>& entries) {
    // The most garish NES palettes in use are at about 80, and a shuffled one at about 300.
    constexpr int typical_distance = 120;
    if (entries.size() < colour_count) return false;
    int total = 0;
    for (usize colour = 0; colour < colour_count; ++colour)
        total += colour_distance(entries[colour].rgb, colour_rgb[colour]);
    return total / colour_count <= typical_distance * typical_distance;
}

// Gives each RGB value a free console colour, at the least total distance. A value is left
// unassigned rather than given a far colour, or a hue in place of a grey.
void assign_free_colours(const std::set<u32>& values, std::map<u32, Colour>& numbers) {
    constexpr int unassigned_cost = 160 * 160;
    std::vector<Colour> free = distinct_colours();
    for (const auto& [rgb, colour] : numbers) std::erase(free, colour);
    std::vector<std::vector<int>> costs;
    for (const u32 rgb : values) {
        std::vector<int>& row = costs.emplace_back(free.size() + values.size(), unassigned_cost);
        for (usize column = 0; column < free.size(); ++column) {
            const u32 shown = colour_rgb[free[column]];
            row[column] = colour_distance(rgb, shown) +
                          (is_grey(rgb) == is_grey(shown) ? 0 : unassigned_cost);
        }
    }
    const std::vector<usize> columns = cheapest_assignment(costs);
    for (usize row = 0; const u32 rgb : values) {
        if (const usize column = columns[row++]; column < free.size()) {
            numbers[rgb] = free[column];
        } else if (is_grey(rgb)) {
            numbers[rgb] = nearest_grey(rgb);
        }
    }
}

}  // namespace

int colour_distance(u32 left_rgb, u32 right_rgb) {
    const Rgba left = Rgba::opaque(left_rgb);
    const Rgba right = Rgba::opaque(right_rgb);
    const auto square = [](int value) { return value * value; };
    return 2 * square(left.red - right.red) + 4 * square(left.green - right.green) +
           3 * square(left.blue - right.blue);
}

bool is_grey(u32 rgb) {
    const Rgba colour = Rgba::opaque(rgb);
    const auto [least, most] = std::minmax({colour.red, colour.green, colour.blue});
    return most - least <= 12;
}

Colour nearest_colour(u32 rgb) {
    const auto distance = [&](int colour) { return colour_distance(rgb, colour_rgb[colour]); };
    Colour nearest = distance(black) <= distance(white) ? black : white;
    for (Colour colour = 0; colour < colour_count; ++colour) {
        if (distance(colour) < distance(nearest)) nearest = colour;
    }
    return nearest;
}

const std::vector<Colour>& distinct_colours() {
    static const std::vector<Colour> colours = [] {
        std::vector<Colour> found;
        for (Colour colour = 0; colour < colour_count; ++colour) {
            if (nearest_colour(colour_rgb[colour]) == colour) found.push_back(colour);
        }
        return found;
    }();
    return colours;
}

std::map<u32, Colour> number_colours(const PaletteFile& palette, const Path& path) {
    std::vector<PaletteFile::Entry> entries = palette.entries;
    const auto is_numbered = [](const PaletteFile::Entry& one) { return one.number.has_value(); };
    if (std::ranges::none_of(entries, is_numbered) && is_in_console_order(entries)) {
        // The rest are padding, or the same colours with emphasis.
        entries.resize(colour_count);
        for (Colour colour = 0; colour < colour_count; ++colour) entries[colour].number = colour;
    }

    std::map<u32, Colour> numbers;
    std::set<u32> unnumbered;
    for (const auto& [rgb, number] : entries) {
        if (number) numbers.try_emplace(rgb, nearest_colour(colour_rgb[*number]));
        unnumbered.insert(rgb);
    }
    if (unnumbered.size() > colour_count) {
        throw Error(path, "has {} different colours, but the console has {}. Remove some",
                    unnumbered.size(), colour_count);
    }
    std::erase_if(unnumbered, [&](u32 rgb) { return numbers.contains(rgb); });
    assign_free_colours(unnumbered, numbers);
    return numbers;
}

bool ColourTable::is_exact(u32 rgb) const {
    return named_.contains(rgb) || std::ranges::count(colour_rgb, rgb) > 0;
}

Colour ColourTable::colour_of(u32 rgb) const {
    Colour nearest = nearest_colour(rgb);
    int least = colour_distance(rgb, colour_rgb[nearest]);
    for (const auto& [named_rgb, colour] : named_) {
        if (const int distance = colour_distance(rgb, named_rgb); distance <= least) {
            least = distance;
            nearest = colour;
        }
    }
    return nearest;
}

}  // namespace sixty
