#include "sixty/tools/packer/palette_plan.hpp"

#include <algorithm>
#include <numeric>

namespace sixty {

void PalettePlan::need(ColourSet colours, const std::function<std::string()>& place) {
    const auto [entry, is_new] = need_index_.try_emplace(colours, needs_.size());
    if (is_new) needs_.push_back({colours, place(), 0});
    ++needs_[entry->second].uses;
}

// Assigns the needs to palettes by backtracking. Each level of recursion adds at least one colour,
// and there is room for only twelve, so the search stays shallow.
bool PalettePlan::fit(Sets& sets, View<ColourSet> needs) {
    const auto met = [&](ColourSet need) {
        return std::ranges::any_of(sets, [&](ColourSet set) { return (set | need) == set; });
    };
    while (!needs.empty() && met(needs.front())) needs = needs.subspan(1);
    if (needs.empty()) return true;

    for (ColourSet& set : sets) {
        const ColourSet before = set;
        set |= needs.front();
        if (std::popcount(set) <= colours_per_palette && fit(sets, needs.subspan(1))) return true;
        set = before;
        if (before == 0) break;  // Any other empty palette would fare the same.
    }
    return false;
}

std::optional<PalettePlan::Sets> PalettePlan::arrange(std::vector<ColourSet> needs) const {
    std::ranges::stable_sort(needs, std::greater(),
                             [](ColourSet set) { return std::popcount(set); });
    Sets sets = reserved_;
    return fit(sets, needs) ? std::optional(sets) : std::nullopt;
}

bool PalettePlan::fits(ColourSet free) const {
    std::vector<ColourSet> needs(needs_.size());
    std::ranges::transform(needs_, needs.begin(),
                           [&](const Need& need) { return need.colours & ~free; });
    return arrange(std::move(needs)).has_value();
}

int PalettePlan::overfull_uses(Colour colour) const {
    int uses = 0;
    for (const Need& need : needs_) {
        if (std::popcount(need.colours) > colours_per_palette && (need.colours >> colour & 1) != 0)
            uses += need.uses;
    }
    return uses;
}

bool PalettePlan::accept(ColourSet colours, std::vector<ColourSet>& accepted) {
    accepted.push_back(colours);
    const std::optional<Sets> sets = arrange(accepted);
    if (sets) {
        solved_ = *sets;
    } else {
        accepted.pop_back();
    }
    return sets.has_value();
}

std::vector<const PalettePlan::Need*> PalettePlan::assign(bool keeps_solid) {
    // The most used colour sets are placed first, so that any error names a rarely used one.
    std::ranges::stable_sort(needs_, std::greater(), &Need::uses);
    std::vector<ColourSet> accepted;
    std::vector<const Need*> refused;
    solved_ = reserved_;
    for (const Need& need : needs_) {
        if (!accept(need.colours & ~clear_, accepted)) refused.push_back(&need);
    }
    for (const Need& need : needs_) {
        if (keeps_solid && refused.empty() && (need.colours & clear_) != 0)
            accept(need.colours, accepted);
    }

    palettes_.fill(black);
    for (usize palette = 0; palette < solved_.size(); ++palette) {
        usize entry = palette * 4 + 1;
        for (ColourSet set : {reserved_[palette], solved_[palette] & ~reserved_[palette]}) {
            for (; set != 0; set &= set - 1)
                palettes_[entry++] = static_cast<Colour>(std::countr_zero(set));
        }
    }
    return refused;
}

std::string PalettePlan::explain(const Need& refused, std::string_view besides) const {
    if (std::popcount(refused.colours & ~clear_) > colours_per_palette) {
        return fmt::format("has {} colours ({}), but {} can have 3{}. Repaint it with fewer",
                           std::popcount(refused.colours), describe_colours(refused.colours), unit_,
                           besides);
    }
    return fmt::format(
        "needs a fifth palette for {}, but there are 4{}. Repaint it with one of ({}), ({}), ({}) "
        "or ({})",
        describe_colours(refused.colours & ~clear_),
        !besides.empty() && reserved_[0] != 0 ? ", and the first holds the font's colours" : "",
        describe_colours(solved_[0]), describe_colours(solved_[1]), describe_colours(solved_[2]),
        describe_colours(solved_[3]));
}

bool PalettePlan::solve(Problems& problems) {
    const std::vector<const Need*> refused = assign(false);
    for (const Need* need : refused) problems.add({need->place, "{}", explain(*need, "")});
    return refused.empty();
}

bool PalettePlan::solve(Problems& problems, const Backdrop& backdrop, bool covers) {
    clear_ = fits() ? 0 : ColourSet{1} << backdrop.colour;
    const std::vector<const Need*> refused = assign(covers);
    const std::string named = fmt::format(" and the backdrop, ${:02X}", backdrop.colour);
    if (backdrop.better && !refused.empty()) {
        problems.add({refused[0]->place,
                      "{}, or set the map's Background Color to #{:06x} (${:02X}), with which all "
                      "its art fits. If that colour is meant to be clear, make it the picture's "
                      "Transparent Color in Tiled instead",
                      explain(*refused[0], named), colour_rgb[*backdrop.better], *backdrop.better});
        return false;
    }
    for (const Need* need : refused) {
        // No backdrop can help a piece of five colours, so its message is the same for every map.
        const bool is_hopeless = std::popcount(need->colours) > colours_per_palette + 1;
        problems.add(
            {need->place, "{}", explain(*need, is_hopeless ? " and the backdrop" : named)});
    }
    return refused.empty();
}

u8 PalettePlan::palette_for(ColourSet colours) const {
    const auto serving = [&](ColourSet wanted) {
        const auto serves = [&](ColourSet set) { return (set | wanted) == set; };
        return static_cast<u8>(std::ranges::find_if(solved_, serves) - solved_.begin());
    };
    const u8 solid = serving(colours);
    return solid < solved_.size() ? solid : serving(colours & ~clear_);
}

std::optional<std::string> PalettePlan::cleared_place() const {
    for (const Need& need : needs_) {
        if ((need.colours & ~solved_[palette_for(need.colours)]) != 0) return need.place;
    }
    return std::nullopt;
}

Pattern PalettePlan::pattern(const Bitmap& bitmap, int left, int top, int palette) const {
    const auto entries = std::span(palettes_).subspan(palette * 4 + 1, colours_per_palette);
    const Bitmap tile = bitmap.crop(left, top, pattern_size, pattern_size);
    Pattern result;
    for (int y = 0; y < pattern_size; ++y) {
        for (int x = 0; x < pattern_size; ++x) {
            const auto entry = std::ranges::find(entries, tile.at(x, y));
            if (entry != entries.end())
                result.paint(x, y, static_cast<int>(entry - entries.begin()) + 1);
        }
    }
    return result;
}

void count_colours(const Bitmap& bitmap, ColourCounts& counts) {
    for (const Colour colour : bitmap.pixels) {
        if (colour != Bitmap::transparent) ++counts[colour];
    }
}

Backdrop choose_backdrop(const std::vector<const PalettePlan*>& plans, std::optional<Colour> stated,
                         const std::function<ColourCounts()>& count) {
    const auto fits_with = [&](std::optional<Colour> colour) {
        return std::ranges::all_of(plans, [&](const PalettePlan* plan) {
            return plan->fits(colour ? ColourSet{1} << *colour : 0);
        });
    };
    if (fits_with(stated)) return {stated.value_or(black)};

    const ColourCounts counts = count();
    std::vector<Colour> colours(colour_count);
    std::iota(colours.begin(), colours.end(), Colour{0});
    std::ranges::stable_sort(colours, std::greater(),
                             [&](Colour colour) { return counts[colour]; });
    const auto found = std::ranges::find_if(colours, fits_with);
    if (found != colours.end()) return stated ? Backdrop{*stated, *found} : Backdrop{*found};
    if (stated) return {*stated};

    // No backdrop makes the art fit, so this picks the one that leaves the fewest errors to report.
    const auto mends = [&](Colour colour) {
        int uses = 0;
        for (const PalettePlan* plan : plans) uses += plan->overfull_uses(colour);
        return uses;
    };
    const Colour likeliest = std::ranges::max(colours, {}, mends);
    return {mends(likeliest) > 0 ? likeliest : black};
}

usize PatternSet::number(const Pattern& pattern) {
    const auto [entry, is_new] =
        numbers_.try_emplace(std::bit_cast<std::array<u64, 2>>(pattern), patterns_.size());
    if (is_new) patterns_.push_back(pattern);
    return entry->second;
}

}  // namespace sixty
