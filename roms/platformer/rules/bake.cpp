#include "sixty/roms/platformer/rules/bake.hpp"

#include "sixty/core/kit/tile_ring.hpp"
#include "sixty/roms/platformer/rules/schema.hpp"

namespace sixty::platformer {

Baking bake(const LevelMap& map) {
    Baking baking;
    const auto count = [&](Object wanted) {
        return std::ranges::count_if(
            map.objects, [&](const ObjectRecord& object) { return is(object, wanted); });
    };
    if (map.rows != TileRing::rows || map.columns < screen_width / tile_size) {
        baking.complaints.push_back(
            {"a level is 15 cells tall and at least 16 wide. Resize the map"});
    }
    if (count(Object::start) != 1) {
        baking.complaints.push_back(
            {"a level needs exactly one object of class \"start\". Add or remove one"});
    }
    if (count(Object::goal) == 0) {
        baking.complaints.push_back({"a level needs an object of class \"goal\". Add a rectangle"});
    }
    return baking;
}

}  // namespace sixty::platformer
