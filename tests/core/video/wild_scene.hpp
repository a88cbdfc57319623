#pragma once

#include <random>
#include <vector>

#include "sixty/tools/reference/nes_scene.hpp"

namespace sixty::reference {

// A scene with bands, far planes and values out of range, which the NES cannot judge. It has blank
// and solid patterns, blank rows and runs of one palette too, since each takes a short cut.
class WildScene {
public:
    explicit WildScene(unsigned seed) : random_(seed), scene(random_scene(seed, banks)) {
        for (PatternBank& bank : banks) vary(bank);
        scene.pattern_ram = banks[1];
        vary(scene.pattern_ram);
        scene.lower_nametables = {scene.nametables[1], scene.nametables[0]};
        for (Nametable& nametable : scene.nametables) vary(nametable);
        for (usize plane = 0; plane < tiles_.size(); ++plane)
            scene.far_planes[plane] = far_plane(tiles_[plane]);
        for (Band& band : scene.bands) {
            band = {static_cast<u8>(seed % 5 == 0 ? 96 + below(10) : below(256)),
                    static_cast<u16>(random_()),
                    static_cast<u16>(below(2) == 0 ? random_() : 8 * below(60)),
                    {static_cast<u8>(below(3)), static_cast<u8>(below(3))}};
        }
        if (below(4) != 0) std::ranges::sort(scene.bands, {}, &Band::top);
        scene.arrangement = static_cast<Arrangement>(below(4));
        scene.backdrop = static_cast<Colour>(random_());
        scene.background_palettes = palettes();
        scene.sprite_palettes = palettes();
    }

private:
    int below(int limit) { return static_cast<int>(random_() % limit); }

    Palettes palettes() {
        Palettes colours{};
        for (Colour& colour : colours) colour = static_cast<Colour>(random_());
        return colours;
    }

    void vary(PatternBank& bank) {
        const int solid_eighths = below(9);
        const int blank_eighths = below(8);
        for (Pattern& pattern : bank) {
            if (below(8) < solid_eighths) pattern.low.fill(0xFF);
            if (below(8) < blank_eighths) pattern = {};
        }
    }

    void vary(Nametable& nametable) {
        for (auto& row : nametable.tiles) {
            if (below(2) == 0) continue;
            row = {};
            if (below(2) == 0) row[below(Nametable::columns)] = static_cast<u8>(random_());
        }
        for (u8& attribute : nametable.attributes) {
            if (below(4) != 0) attribute = 0x55;
        }
    }

    FarPlane far_plane(std::vector<FarTile>& tiles) {
        tiles.resize(below(1500));
        FarTile tile;
        for (FarTile& placed : tiles) {
            if (below(2) == 0) tile.pattern = static_cast<u16>(below(300));
            if (below(8) == 0) tile.palette = static_cast<u16>(random_());
            placed = tile;
        }
        const int top = below(20) == 0 ? static_cast<int>(random_()) : below(300) - 150;
        return {tiles,
                std::span(banks[below(2)]).first(below(20) == 0 ? 0 : below(257)),
                palettes(),
                below(4) == 0 ? below(6) - 1 : below(80),
                below(2) == 0 ? top : top / 8 * 8,
                static_cast<int>(random_())};
    }

    std::mt19937 random_;
    std::array<std::vector<FarTile>, 3> tiles_;

public:
    std::array<PatternBank, 2> banks{};
    Scene scene;
};

}  // namespace sixty::reference
