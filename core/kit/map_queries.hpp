// Small questions that most games ask of a level's map and its objects.
#pragma once

#include "sixty/core/cartridge/rules.hpp"
#include "sixty/core/console/ram.hpp"
#include "sixty/core/kit/body.hpp"

namespace sixty {

// Returns the level that the console was started on, or else the first.
inline const LevelRecord& starting_level(const Rules& rules, const System& system) {
    return rules.level(std::max<usize>(system.start_level, 1) - 1);
}

inline LevelMap starting_map(const Rules& rules, const System& system) {
    return rules.map(starting_level(rules, system));
}

// Returns whether the object is of any of these classes.
template <class... Classes>
constexpr bool is_a(const ObjectRecord& object, Classes... classes) {
    return ((object.object_class == index_of(classes)) || ...);
}

// Returns the whole of a map of 16 px tiles.
constexpr Box box_of(const LevelMap& map) {
    return {0, 0, map.columns * tile_size, map.rows * tile_size};
}

// Returns the leftmost object of that class, or else an empty one at the map's top left corner.
template <class Class>
constexpr ObjectRecord first_object(const LevelMap& map, Class object_class) {
    for (const ObjectRecord& object : map.objects) {
        if (is_a(object, object_class)) return object;
    }
    return {};
}

// Returns a body whose feet are at the middle of the object's bottom edge.
constexpr Body body_at(const ObjectRecord& object) {
    return {pixels(box_of(object).centre_x()), pixels(box_of(object).bottom)};
}

// Returns a Terrain in which tiles of these kinds are solid, and so is everything outside the map.
template <class... Kinds>
constexpr auto map_terrain(const LevelMap& map, Kinds... solid_kinds) {
    return [=](int column, int row) {
        const bool solid =
            (!map.contains(column, row) || ... || (map.kind(column, row) == index_of(solid_kinds)));
        return solid ? Surface::solid : Surface::open;
    };
}

}  // namespace sixty
