#include "sixty/core/kit/status_bar.hpp"

#include "sixty/core/kit/overlay.hpp"

namespace sixty {
namespace {

// The far plane is one tile wide, and every pixel of it has the value 1.
constexpr std::array<FarTile, 16> bar_tiles{};
constexpr auto bar_patterns = [] {
    std::array<Pattern, 1> patterns{};
    patterns[0].low.fill(0xFF);
    return patterns;
}();

}  // namespace

TextWriter status_bar(const Art& art, Scene& scene, int height, BarFill fill) {
    constexpr int tallest = bar_tiles.size() * pattern_size;
    height = std::clamp(height, 0, tallest);
    cover_lines(scene, {.top = 0, .banks = {font_bank, ram_bank}}, height);
    if (fill == BarFill::dark) {
        FarPlane& plane = scene.far_planes.back();
        plane = {
            .tiles = bar_tiles, .patterns = bar_patterns, .columns = 1, .top = height - tallest};
        plane.palettes[1] = best_of(std::span(scene.background_palettes).subspan(1, 3),
                                    [](Colour colour) { return -detail::luma_of(colour); });
    }
    return {art, scene};
}

}  // namespace sixty
