#include "bake.hpp"

#include "rooms.hpp"

namespace sixty::platformer {
namespace {

bool is_solid_at(const LevelMap& map, int x, int y) {
    return surface_of(static_cast<Tile>(map.kind(tile_at(x), tile_at(y)))) == Surface::solid;
}

// The camera locks on the last screen of the boss's room, so the boss and a goal must both be
// there.
bool has_arena(const LevelMap& map, const Box& boss) {
    Box arena = room_around(map, boss.centre_x());
    arena.left = arena.right - screen_width;
    return boss.left >= arena.left &&
           std::any_of(map.objects.begin(), map.objects.end(), [&](const ObjectRecord& object) {
               return class_of(object) == Object::goal && box_of(object).overlaps(arena);
           });
}

// Returns the error message for an object, or an empty string if the object is valid.
std::string fault_of(const LevelMap& map, const ObjectRecord& object) {
    const Object kind = class_of(object);
    const Box box = box_of(object);
    const std::string name(object_classes[object.object_class].name);
    if (kind == Object::room) {
        const bool fits =
            object.width >= screen_width && box.left % tile_size == 0 && box.right % tile_size == 0;
        return fits ? "" : "a room is at least 256 px wide, with its sides on the grid. Resize it";
    }
    if (object.width > screen_width) return "this " + name + " is over 256 px wide. Shrink it";
    const bool needs_area = kind == Object::goal || kind == Object::checkpoint ||
                            kind == Object::platform || kind == Object::pipe;
    if (needs_area && (object.width == 0 || object.height == 0))
        return "this " + name + " has no area. Make it a rectangle";
    if (const usize to = kind == Object::pipe ? object.properties.as<PipeLink>().to : 0) {
        const Object target = class_of(map.objects[to - 1]);
        if (target != Object::pipe && target != Object::exit)
            return "this pipe must lead to a pipe or an exit. Link it again";
    }
    if (kind == Object::pipe && (!is_solid_at(map, box.centre_x(), box.bottom) ||
                                 is_solid_at(map, box.centre_x(), box.bottom - 1))) {
        return "this pipe's bottom edge must lie on top of its mouth's solid tiles. Snap it to the "
               "grid there";
    }
    if (is_boss(kind) && !has_arena(map, box))
        return "this " + name +
               " and a goal must be on the last screen of their room. Move them there";
    const bool holds_hero =
        kind == Object::start || kind == Object::checkpoint || kind == Object::exit;
    if (holds_hero && is_solid_at(map, box.centre_x(), box.bottom - 1)) {
        return "this " + name + " is inside a solid tile. Move it up";
    }
    return "";
}

}  // namespace

std::vector<Budget> budgets(const LevelMap& map) {
    return {{"objects", map.objects.size(), Spawner::most_objects},
            {"bricks, blocks and coins", Changes::bake(map).back(), Changes::limit}};
}

BakeResult bake(const LevelMap& map) {
    BakeResult baked_map{{}, Changes::bake(map)};
    const auto complain_if = [&](bool wrong, const std::string& cause_and_mend) {
        if (wrong) baked_map.complaints.push_back({cause_and_mend});
    };
    const auto count = [&](Object wanted) {
        return std::count_if(
            map.objects.begin(), map.objects.end(),
            [&](const ObjectRecord& object) { return class_of(object) == wanted; });
    };
    complain_if(map.rows != TileRing::rows || map.columns < screen_width / tile_size,
                "a level is 15 cells tall and at least 16 wide. Resize the map");
    complain_if(count(Object::start) != 1,
                "a level needs exactly one object of class \"start\". Add or remove one");
    complain_if(count(Object::goal) == 0,
                "a level needs an object of class \"goal\". Add a rectangle");
    for (const Budget& budget : budgets(map)) {
        complain_if(budget.used > budget.limit, "has " + std::to_string(budget.used) + ' ' +
                                                    budget.name + ", but RAM has bits for " +
                                                    std::to_string(budget.limit) + ". Remove some");
    }
    for (const ObjectRecord& object : map.objects) {
        const std::string fault = fault_of(map, object);
        if (!fault.empty())
            baked_map.complaints.push_back({fault, tile_at(object.left), tile_at(object.top)});
    }
    return baked_map;
}

}  // namespace sixty::platformer
