#include "sixty/tools/packer/palette_plan.hpp"

#include <algorithm>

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

bool PalettePlan::solve(Problems& problems) {
    // The most used colour sets are placed first, so that any error names a rarely used one.
    std::ranges::stable_sort(needs_, std::greater(), &Need::uses);
    std::vector<ColourSet> accepted;
    std::vector<const Need*> refused;
    solved_ = reserved_;
    for (const Need& need : needs_) {
        std::vector<ColourSet> trial = accepted;
        trial.push_back(need.colours);
        std::ranges::stable_sort(trial, std::greater(),
                                 [](ColourSet set) { return std::popcount(set); });
        if (Sets sets = reserved_; fit(sets, trial)) {
            solved_ = sets;
            accepted = std::move(trial);
        } else {
            refused.push_back(&need);
        }
    }

    for (const Need* need : refused) {
        const std::string colours = describe_colours(need->colours);
        if (std::popcount(need->colours) > colours_per_palette) {
            problems.add({need->place,
                          "has {} colours ({}), but {} can have 3. Repaint it with fewer",
                          std::popcount(need->colours), colours, unit_});
        } else {
            problems.add({need->place,
                          "needs a fifth palette for {}, but there are 4. Repaint it "
                          "with one of ({}), ({}), ({}) or ({})",
                          colours, describe_colours(solved_[0]), describe_colours(solved_[1]),
                          describe_colours(solved_[2]), describe_colours(solved_[3])});
        }
    }

    palettes_.fill(black);
    for (usize palette = 0; palette < solved_.size(); ++palette) {
        usize entry = palette * 4 + 1;
        for (ColourSet set : {reserved_[palette], solved_[palette] & ~reserved_[palette]}) {
            for (; set != 0; set &= set - 1)
                palettes_[entry++] = static_cast<Colour>(std::countr_zero(set));
        }
    }
    return refused.empty();
}

u8 PalettePlan::palette_for(ColourSet colours) const {
    const auto serves = [&](ColourSet set) { return (set | colours) == set; };
    return static_cast<u8>(std::ranges::find_if(solved_, serves) - solved_.begin());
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

usize PatternSet::number(const Pattern& pattern) {
    const auto [entry, is_new] =
        numbers_.try_emplace(std::bit_cast<std::array<u64, 2>>(pattern), patterns_.size());
    if (is_new) patterns_.push_back(pattern);
    return entry->second;
}

}  // namespace sixty
