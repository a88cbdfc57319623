// Spawns actors from a map's objects as the camera nears them. A defeated actor stays gone. One
// that wandered off respawns, but only after its starting place has been out of range.
#pragma once

#include <optional>

#include "sixty/core/base/box.hpp"
#include "sixty/core/console/setting.hpp"
#include "sixty/core/kit/bit_set.hpp"
#include "sixty/core/kit/tile_ring.hpp"

namespace sixty {

// Calls `visit(number, object)` for each object whose left edge is in [from, to).
template <class Visit>
constexpr void each_object_between(View<ObjectRecord> objects, int from, int to, Visit visit) {
    usize number =
        std::partition_point(objects.begin(), objects.end(),
                             [&](const ObjectRecord& object) { return object.left < from; }) -
        objects.begin();
    for (; number < objects.size() && objects[number].left < to; ++number)
        visit(number, objects[number]);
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

    // An Extent is the horizontal range, in level pixels, in which an object's actor may be found.
    struct Extent {
        // An extent may reach at most this far from its object's left edge.
        static constexpr int most_leftward = screen_width;
        static constexpr int most_rightward = screen_width + screen_width / 2;

        int left = 0;
        int right = 0;
    };

    // `extent_of(object)` returns an Extent, or nullopt for an object that makes no actor.
    // `spawn(number, object)` returns whether it made one. If not, it is asked again next frame.
    template <class ExtentOf, class Spawn>
    constexpr void scan(const SpawnTuning& tuning, View<ObjectRecord> objects, int camera_x,
                        ExtentOf extent_of, Spawn spawn) {
        // The scan is wider than the spawn range by more than one camera step, so that it sees each
        // object leave that range.
        const int margin = tuning.spawn_margin + 3 * tile_size;
        each_object_between(objects, camera_x - margin - Extent::most_rightward,
                            camera_x + screen_width + margin + Extent::most_leftward,
                            [&](usize number, const ObjectRecord& object) {
                                const std::optional<Extent> extent = extent_of(object);
                                if (!extent || number >= most_objects || taken.has(number)) return;
                                if (!in_range(tuning, *extent, camera_x)) {
                                    resting.set(number, false);
                                } else if (!resting.has(number)) {
                                    taken.set(number, spawn(number, object));
                                }
                            });
    }

    static constexpr bool has_strayed(const SpawnTuning& tuning, Extent extent, int camera_x) {
        return extent.right < camera_x - tuning.vanish_margin ||
               extent.left > camera_x + screen_width + tuning.vanish_margin;
    }

    // Lets an actor that left undefeated spawn again. `home` is its object's extent.
    constexpr void release(const SpawnTuning& tuning, usize number, Extent home, int camera_x) {
        taken.set(number, false);
        resting.set(number, in_range(tuning, home, camera_x));
    }

private:
    // The spawn range is tested in whole tile columns.
    static constexpr bool in_range(const SpawnTuning& tuning, Extent extent, int camera_x) {
        return tile_at(extent.right) > tile_at(camera_x - tuning.spawn_margin - 1) &&
               tile_at(extent.left) <= tile_at(camera_x + screen_width + tuning.spawn_margin);
    }
};

}  // namespace sixty
