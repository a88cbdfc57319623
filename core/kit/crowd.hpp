// A Walker for each of a map's objects, for a world seen from above that is small enough to keep
// them all in RAM. Those far from the hero wait where they are. For more objects, use a Spawner.
#pragma once

#include "sixty/core/console/program.hpp"
#include "sixty/core/kit/bit_set.hpp"
#include "sixty/core/kit/walker.hpp"

namespace sixty {

template <usize Limit>
struct Crowd {
    std::array<Walker, Limit> SIXTY_FIELD(actors, "One for each of the map's objects");

    static Budget budget(const LevelMap& map) { return {"objects", map.objects.size(), Limit}; }

    // Puts each actor where its object is.
    void place(const LevelMap& map) {
        for (usize number = 0; number < std::min(map.objects.size(), Limit); ++number)
            actors[number] = {body_at(map.objects[number])};
    }

    // Calls `visit(number, object, actor)` for each actor that could be on the screen with the
    // hero, unless its bit in `gone` is set.
    template <class Visit>
    void each_near(const LevelMap& map, const Walker& hero, const BitSet<Limit>& gone,
                   Visit visit) {
        visit_near(actors, map, hero, gone, visit);
    }

    template <class Visit>
    void each_near(const LevelMap& map, const Walker& hero, const BitSet<Limit>& gone,
                   Visit visit) const {
        visit_near(actors, map, hero, gone, visit);
    }

private:
    static void visit_near(auto& all, const LevelMap& map, const Walker& hero,
                           const BitSet<Limit>& gone, auto visit) {
        for (usize number = 0; number < std::min(map.objects.size(), Limit); ++number) {
            if (!gone.has(number) && all[number].is_near(hero, screen_width + tile_size))
                visit(number, map.objects[number], all[number]);
        }
    }
};

}  // namespace sixty
