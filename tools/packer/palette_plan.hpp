// Chooses four palettes of three colours, so that each piece of art finds all its colours in one of
// them. Art that does not fit is reported, never recoloured.
#pragma once

#include <functional>
#include <map>

#include "sixty/tools/packer/bitmap.hpp"
#include "sixty/tools/packer/problems.hpp"

namespace sixty {

// A clear pixel shows the backdrop, so background art can use that colour without a palette entry.
struct Backdrop {
    Colour colour = black;
    // Another colour with which the art would fit, if it does not with this one. Errors suggest it.
    std::optional<Colour> better{};
};

class PalettePlan {
public:
    // `unit` names what must keep to one palette, such as "an 8x8 tile".
    explicit PalettePlan(std::string unit) : unit_(std::move(unit)) {}

    // Puts these colours at the front of a palette, lowest number first.
    void reserve(int palette, ColourSet colours) { reserved_[palette] = colours; }
    // Requires that one palette hold all these colours. `place` gives the location for errors, and
    // is called only the first time that a set is seen.
    void need(ColourSet colours, const std::function<std::string()>& place);
    // Returns whether all needs can be met, if the `free` colours take no place in a palette.
    bool fits(ColourSet free = 0) const;
    // Returns how many of the pieces that have too many colours for a palette have this one.
    int overfull_uses(Colour colour) const;

    // Returns whether all needs were met. If not, it reports each one that was not.
    bool solve(Problems& problems);
    // This is `solve` for background art. If the art fits no other way, pixels in the
    // backdrop's colour become clear. If it `covers` a far plane, which would show through them,
    // each piece stays solid wherever a palette has room.
    bool solve(Problems& problems, const Backdrop& backdrop, bool covers);

    // These functions are valid only after `solve`.
    const Palettes& palettes() const { return palettes_; }
    u8 palette_for(ColourSet colours) const;
    Pattern pattern(const Bitmap& bitmap, int left, int top, int palette) const;
    // Returns the place of a piece that has had pixels made clear, if any has.
    std::optional<std::string> cleared_place() const;

private:
    using Sets = std::array<ColourSet, 4>;

    struct Need {
        ColourSet colours = 0;
        std::string place;
        int uses = 0;
    };

    static bool fit(Sets& sets, View<ColourSet> needs);
    // Returns palettes that hold each of these sets, if there are any.
    std::optional<Sets> arrange(std::vector<ColourSet> needs) const;
    // Adds the set to `accepted`, and updates the solution, if there is room for it.
    bool accept(ColourSet colours, std::vector<ColourSet>& accepted);
    // Meets as many needs as it can, and returns the rest.
    std::vector<const Need*> assign(bool keeps_solid);
    std::string explain(const Need& refused, std::string_view besides) const;

    std::string unit_;
    std::vector<Need> needs_;
    std::map<ColourSet, usize> need_index_;
    Sets reserved_{};
    Sets solved_{};
    ColourSet clear_ = 0;
    Palettes palettes_{};
};

// ColourCounts holds how many pixels have each colour.
using ColourCounts = std::array<u64, colour_count>;

void count_colours(const Bitmap& bitmap, ColourCounts& counts);

// Returns the backdrop for a map whose art has these plans. It is the `stated` one, if any. If not,
// it is black, unless the art fits only with another: then it is the one that `count`, which is
// called only if needed, finds commonest.
Backdrop choose_backdrop(const std::vector<const PalettePlan*>& plans, std::optional<Colour> stated,
                         const std::function<ColourCounts()>& count);

// Numbers patterns in the order in which they first appear. Number 0 is blank.
class PatternSet {
public:
    PatternSet() { number(Pattern{}); }

    usize number(const Pattern& pattern);
    const std::vector<Pattern>& patterns() const { return patterns_; }

private:
    std::map<std::array<u64, 2>, usize> numbers_;
    std::vector<Pattern> patterns_;
};

}  // namespace sixty
