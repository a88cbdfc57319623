// Spawns actors from a map's objects as the camera nears them. A defeated actor stays gone. One
// that wandered off respawns, but only after its starting place has been out of range.
#pragma once

#include <optional>
#include <utility>

#include "sixty/core/cartridge/rules.hpp"
#include "sixty/core/console/setting.hpp"
#include "sixty/core/kit/bit_set.hpp"
#include "sixty/core/kit/tile_grid.hpp"

namespace sixty {

// Returns the position of the first object whose left edge is at `x` or beyond. Unlike
// std::partition_point, this search has no branch for the processor to mispredict.
constexpr auto first_object_from(View<ObjectRecord> objects, int x) {
    auto first = objects.begin();
    if (objects.empty()) return first;
    for (usize count = objects.size(); count > 1; count -= count / 2)
        first = first[count / 2].left < x ? first + count / 2 : first;
    return first + (first->left < x ? 1 : 0);
}

// Calls `visit(number, object)` for each object whose left edge is in [from, to).
template <class Visit>
constexpr void each_object_between(View<ObjectRecord> objects, int from, int to, Visit visit) {
    for (auto next = first_object_from(objects, from); next != objects.end() && next->left < to;
         ++next)
        visit(static_cast<usize>(next - objects.begin()), *next);
}

struct SpawnTuning {
    i32 SIXTY_SETTING(spawn_margin, Unit::pixels, 0, 64,
                      "Actors appear this far outside the screen");
    i32 SIXTY_SETTING(vanish_margin, Unit::pixels, 64, 96, "And vanish beyond this");
};

struct Spawner {
    static constexpr usize most_objects = 256;

    BitSet<most_objects> SIXTY_FIELD(taken, "A bit for each object that is in play or beaten");
    BitSet<most_objects> SIXTY_FIELD(resting,
                                     "A bit for each that must go out of range before it returns");
    std::array<i16, 4> SIXTY_FIELD(
        scanned, "The range of the last scan, in tiles, if another would find nothing to do");

    // An actor's extent is the box, edges included, in which its feet may be found. It may reach at
    // most this far sideways from its object's left edge.
    static constexpr int most_leftward = 256;
    static constexpr int most_rightward = 384;

    // `view` is what the camera sees. `extent_of(object)` returns a Box, or nullopt for an object
    // that makes no actor. `spawn(number, object)` returns whether it made one. If not, it is asked
    // again next frame.
    template <class ExtentOf, class Spawn>
    constexpr void scan(const SpawnTuning& tuning, View<ObjectRecord> objects, const Box& view,
                        ExtentOf extent_of, Spawn spawn) {
        const auto [left, top, right, bottom] = range_of_view(tuning, view);
        if (left != scanned[0] || top != scanned[1] || right != scanned[2] || bottom != scanned[3])
            rescan(tuning, objects, view, extent_of, spawn);
    }

    static constexpr bool has_strayed(const SpawnTuning& tuning, const Box& extent,
                                      const Box& view) {
        return !extent.overlaps(view.grown(tuning.vanish_margin + 1));
    }

    // Lets an actor that left undefeated spawn again. `home` is its object's extent.
    constexpr void release(const SpawnTuning& tuning, usize number, const Box& home,
                           const Box& view) {
        taken.set(number, false);
        resting.set(number, in_range(home, range_of_view(tuning, view)));
        scanned = {};
    }

    // Lets every released actor spawn at once, as when the camera cuts to another place.
    constexpr void wake_all() {
        resting = {};
        scanned = {};
    }

private:
    // The spawn range is in whole tiles: its first column and row, and then its last.
    using Range = std::array<i16, 4>;

    template <class ExtentOf, class Spawn>
    [[gnu::noinline, gnu::flatten]] constexpr void rescan(const SpawnTuning& tuning,
                                                          View<ObjectRecord> objects,
                                                          const Box& view, ExtentOf extent_of,
                                                          Spawn spawn) {
        const Range range = range_of_view(tuning, view);
        scanned = range;
        // The scan is wider than the spawn range by more than one camera step, so that it sees each
        // object leave that range.
        const int margin = tuning.spawn_margin + 3 * tile_size;
        each_object_between(objects, view.left - margin - most_rightward,
                            view.right + margin + most_leftward,
                            [&](usize number, const ObjectRecord& object) {
                                const std::optional<Box> extent = extent_of(object);
                                if (!extent || number >= most_objects || taken.has(number)) return;
                                if (!in_range(*extent, range)) {
                                    resting.set(number, false);
                                } else if (!resting.has(number)) {
                                    taken.set(number, spawn(number, object));
                                    if (!taken.has(number)) scanned = {};
                                }
                            });
    }

    static constexpr Range range_of_view(const SpawnTuning& tuning, const Box& view) {
        const Box area = view.grown(tuning.spawn_margin);
        const auto tile = [](int pixel) { return static_cast<i16>(tile_at(pixel)); };
        return {tile(area.left + tile_size - 1), tile(area.top + tile_size - 1), tile(area.right),
                tile(area.bottom)};
    }

    static constexpr bool in_range(const Box& extent, const Range& range) {
        return tile_at(extent.right) >= range[0] && tile_at(extent.bottom) >= range[1] &&
               tile_at(extent.left) <= range[2] && tile_at(extent.top) <= range[3];
    }
};

}  // namespace sixty
