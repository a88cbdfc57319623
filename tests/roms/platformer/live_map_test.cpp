// LiveMap's quick tests must never change what a search of every tile would find.
#include "sixty/roms/platformer/rules/live_map.hpp"

#include <random>

#include <gtest/gtest.h>

namespace sixty::platformer {
namespace {

// A small map with every kind of tile, in a room, with some of it changed, switched and lit.
struct JumbledMap {
    static constexpr int side = 12;

    explicit JumbledMap(std::mt19937& random) {
        const auto below = [&](usize limit) { return static_cast<u16>(random() % limit); };
        for (u8& cell : cells) cell = below(5) == 0 ? static_cast<u8>(below(tile_kinds.size())) : 0;
        baked = Changes::bake({side, side, cells, {}, {}}).baked;
        baked.push_back(1 << index_of(Feature::slopes));
        for (u8& byte : state.changed.changed.bytes) byte = static_cast<u8>(random());
        state.switched = static_cast<u8>(below(2));
        state.lights[0] = {below(side * tile_size), below(side * tile_size), 80, 0};
        state.room_left = below(40);
        state.room_top = below(40);
        state.room_right = static_cast<u16>(160 + below(60));
        state.room_bottom = static_cast<u16>(160 + below(60));
    }

    LiveMap live() const { return {{side, side, cells, {}, baked}, state}; }

    std::array<u8, usize{side} * side> cells{};
    std::vector<u16> baked;
    LevelState state{};
};

TEST(LiveMap, ATileBehavesAsWhatItIsShownAsAndHasThoseTraits) {
    std::mt19937 random(60);
    for (int round = 0; round < 200; ++round) {
        const JumbledMap jumbled(random);
        const LiveMap map = jumbled.live();
        each_tile_in(box_of(map.map).grown(tile_size), [&](int column, int row) {
            const Tile tile = behaviour_of(map.shown_tile(column, row));
            ASSERT_EQ(map.tile(column, row), tile);
            const auto misses = [&](bool present, Trait::Bits trait) {
                return present && !(map.may_have(trait, column, row) &&
                                    map.may_have(trait, box_of_tile(column, row)));
            };
            ASSERT_FALSE(misses(tile == Tile::coin || tile == Tile::spikes, Trait::acts_on_touch));
            ASSERT_FALSE(misses(tile == Tile::spring, Trait::springs));
            ASSERT_FALSE(misses(tile == Tile::crumbling, Trait::special_floor));
        });
    }
}

TEST(LiveMap, BodiesMoveAsTheyDoWithoutTheQuickTests) {
    std::mt19937 random(60);
    const auto between = [&](int least, int most) {
        return least + static_cast<int>(random() % (most - least + 1));
    };
    for (int round = 0; round < 200; ++round) {
        const JumbledMap jumbled(random);
        const LiveMap map = jumbled.live();
        const auto plain = [&](int column, int row) { return map(column, row); };
        for (int move = 0; move < 100; ++move) {
            Body quick{subpixels(between(-4000, 56000)), subpixels(between(-4000, 56000))};
            Body slow = quick;
            const Size size{between(1, 36), between(1, 52)};
            const Fixed across = subpixels(between(-1500, 1500));
            const Fixed downward = subpixels(between(-3000, 3000));
            ASSERT_EQ(meets(quick.box(size), map, Surface::floor_only),
                      meets(slow.box(size), plain, Surface::floor_only));
            ASSERT_EQ(move_along(quick, size, across, true, map),
                      move_along(slow, size, across, true, plain));
            ASSERT_EQ(move_down(quick, size, downward, map),
                      move_down(slow, size, downward, plain));
            ASSERT_EQ(quick, slow);
        }
    }
}

}  // namespace
}  // namespace sixty::platformer
