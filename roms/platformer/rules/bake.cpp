#include "bake.hpp"

#include "lamps.hpp"
#include "records.hpp"
#include "rooms.hpp"

namespace sixty::platformer {
namespace {

bool is_solid_at(const LevelMap& map, int x, int y) {
    const auto tile = static_cast<Tile>(map.kind(tile_at(x), tile_at(y)));
    return surface_of(behaviour_of(tile)) == Surface::solid;
}

// The camera locks on the last screen of a boss's room. Returns whether the boss and an object of
// the class `wanted` are both there.
bool shares_arena(const LevelMap& map, const Box& boss, Object wanted) {
    Box arena = room_around(map, boss.centre_x(), boss.bottom - 1);
    arena.left = arena.right - screen_width;
    arena.top = std::max(arena.top, boss.bottom - screen_height);
    arena.bottom = std::min(arena.bottom, boss.bottom + screen_height);
    return boss.left >= arena.left &&
           std::any_of(map.objects.begin(), map.objects.end(), [&](const ObjectRecord& object) {
               return class_of(object) == wanted && box_of(object).grown(1).overlaps(arena);
           });
}

// A link to another object is its number from 1, or 0 for none.
bool is_bad_link(const LevelMap& map, usize link, Object wanted) {
    return link != 0 && class_of(pick(map.objects, link - 1)) != wanted;
}

std::string error_for_lamp(const LevelMap& map, const LampSettings& lamp) {
    if (is_bad_link(map, lamp.path, Object::path))
        return "this lamp's path must be an object of class \"path\". Link it again";
    if (is_bad_link(map, lamp.next, Object::lamp))
        return "this lamp's next must be an object of class \"lamp\". Link it again";
    if (lamp.next != 0 &&
        pick(map.objects, lamp.next - 1).properties.as<LampSettings>().style == LampStyle::torch)
        return "this lamp's next is a torch, which only the hero can take. Link it again";
    if (lamp.style == LampStyle::torch && lamp.path != 0)
        return "a torch goes where the hero carries it. Remove its path";
    if ((lamp.burn != 0 || lamp.style == LampStyle::beacon) && lamp.burn <= relay_frames)
        return "this lamp would go out before its light had spread. Give it a burn of over " +
               std::to_string(relay_frames) + " frames";
    return "";
}

// Returns the error message for an object, or an empty string if the object is valid.
std::string error_for(const LevelMap& map, const ObjectRecord& object) {
    const Object kind = class_of(object);
    const Box box = box_of(object);
    const std::string name(object_classes[object.object_class].name);
    if (kind == Object::room) {
        const bool fits =
            object.width >= screen_width && box.left % tile_size == 0 && box.right % tile_size == 0;
        if (!fits) return "a room is at least 256 px wide, with its sides on the grid. Resize it";
        const bool too_low = box_of(map).bottom > screen_height &&
                             (object.height < screen_height || box.top % tile_size != 0 ||
                              box.bottom % tile_size != 0);
        return too_low ? "in a tall map, a room is at least 240 px tall, and on the grid. Resize it"
                       : "";
    }
    if (kind == Object::path) return "";
    if (kind == Object::platform &&
        is_bad_link(map, object.properties.as<PlatformRoute>().path, Object::path))
        return "this platform's path must be an object of class \"path\". Link it again";
    if (object.width > screen_width && kind != Object::gloom)
        return "this " + name + " is over 256 px wide. Shrink it";
    const bool needs_area = kind == Object::goal || kind == Object::checkpoint ||
                            kind == Object::platform || kind == Object::pipe ||
                            kind == Object::gloom;
    if (needs_area && (object.width == 0 || object.height == 0))
        return "this " + name + " has no area. Make it a rectangle";
    if (kind == Object::lamp) return error_for_lamp(map, object.properties.as<LampSettings>());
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
    if (is_boss(kind) && !shares_arena(map, box, Object::goal))
        return "this " + name +
               " and a goal must be on the last screen of their room. Move them there";
    const bool holds_hero =
        kind == Object::start || kind == Object::checkpoint || kind == Object::exit;
    if (holds_hero && is_solid_at(map, box.centre_x(), box.bottom - 1)) {
        return "this " + name + " is inside a solid tile. Move it up";
    }
    return "";
}

bool is_buried(const LevelMap& map, const Box& box) {
    bool buried = true;
    each_tile_in(box, [&](int column, int row) {
        const auto tile = static_cast<Tile>(map.kind(column, row));
        buried = buried && fixed_surfaces[index_of(tile)] == Surface::solid;
    });
    return buried;
}

// Returns the warning for a valid object that will not work as it looks, or an empty string.
std::string warning_for(const LevelMap& map, const ObjectRecord& object) {
    const Object kind = class_of(object);
    if (kind == Object::platform) {
        const PlatformRoute& route = object.properties.as<PlatformRoute>();
        if (object.width > sprites_per_line * pattern_size)
            return "this platform is over 64 px wide, so it flickers: a line can show only 8 "
                   "sprites. Shrink it";
        if (route.path != 0 && (route.swing.dx != 0 || route.swing.dy != 0))
            return "this platform follows a path, so its dx and dy are not used. Remove them";
    }
    const bool needs_lamp = is_night_boss(kind) && kind != Object::walrus && kind != Object::raven;
    if (needs_lamp && !shares_arena(map, box_of(object), Object::lamp))
        return "only light can daze this boss, and no lamp is on its screen. Add one";
    const bool must_be_touched = kind == Object::goal || kind >= Object::switch_;
    if (must_be_touched &&
        is_buried(map, kind == Object::goal ? box_of(object) : touch_box_of(object)))
        return "this " + std::string(object_classes[object.object_class].name) +
               " is buried in solid tiles, so it cannot be touched. Move it";
    return "";
}

usize count_of(const LevelMap& map, Object wanted) {
    return std::count_if(map.objects.begin(), map.objects.end(),
                         [&](const ObjectRecord& object) { return class_of(object) == wanted; });
}

// baked.hpp describes the layout.
void store_lists_and_features(const LevelMap& map, std::vector<u16>& baked) {
    int features = 0;
    const auto store_list = [&](Object kind, Feature feature) {
        for (usize index = 0; index < map.objects.size(); ++index) {
            if (class_of(map.objects[index]) == kind) baked.push_back(static_cast<u16>(index + 1));
        }
        baked.push_back(static_cast<u16>(count_of(map, kind)));
        if (baked.back() != 0) features |= 1 << index_of(feature);
    };
    store_list(Object::lamp, Feature::lamps);
    store_list(Object::platform, Feature::platforms);
    std::array<bool, 256> present{};
    for (const u8 kind : map.cells) present[kind] = true;
    for (usize kind = 0; kind < present.size(); ++kind) {
        const auto tile = static_cast<Tile>(kind);
        if (present[kind])
            features |= features_of(behaviour_of(tile)) | features_of(behaviour_of(once_lit(tile)));
    }
    baked.push_back(static_cast<u16>(features));
}

}  // namespace

std::vector<Budget> budgets(const LevelMap& map) {
    return {{"objects", map.objects.size(), Spawner::most_objects},
            Changes::budget(map),
            {"lamps", count_of(map, Object::lamp), most_lamps}};
}

BakeResult bake(const LevelMap& map) {
    BakeResult baked_map = Changes::bake(map);
    store_lists_and_features(map, baked_map.baked);
    const auto complain_if = [&](bool wrong, const std::string& cause_and_mend) {
        if (wrong) baked_map.complaints.push_back({cause_and_mend});
    };
    const auto count = [&](Object wanted) { return count_of(map, wanted); };
    complain_if(box_of(map).bottom < screen_height || box_of(map).right < screen_width,
                "a level is at least 16 cells wide and 15 tall. Resize the map");
    complain_if(count(Object::start) != 1,
                "a level needs exactly one object of class \"start\". Add or remove one");
    complain_if(count(Object::goal) == 0,
                "a level needs an object of class \"goal\". Add a rectangle");
    complain_if(all_exits(map) == Progress::secret_exit,
                "every goal has leads_to, so the level has only secret exits. Add a usual one");
    complain_if(count(Object::ember) > embers_in_a_level,
                "a level can have only three objects of class \"ember\". Remove some");
    complain_if(count(Object::gloom) > 1,
                "a level can have only one object of class \"gloom\". Remove the others");
    const auto lacks = [&](Tile tile) {
        return std::count(map.cells.begin(), map.cells.end(), index_of(tile)) == 0;
    };
    if (!lacks(Tile::door) && count(Object::key) == 0)
        baked_map.warnings.push_back(
            {"has a door but no object of class \"key\", so it never opens. Add one"});
    if (count(Object::switch_) > 0 && lacks(Tile::on_block) && lacks(Tile::off_block))
        baked_map.warnings.push_back(
            {"has a switch but no on_block or off_block, so it does nothing. Add some"});
    if (count(Object::lamp) == 0 && std::any_of(map.cells.begin(), map.cells.end(), [](u8 kind) {
            return is_light_sensitive(static_cast<Tile>(kind));
        }))
        baked_map.warnings.push_back(
            {"has tiles that light changes, but no object of class \"lamp\". Add one"});
    baked_map.require(budgets(map)[0]);
    baked_map.require(budgets(map)[2]);
    for (const ObjectRecord& object : map.objects) {
        const int column = tile_at(object.left);
        const int row = tile_at(object.top);
        if (const std::string error = error_for(map, object); !error.empty()) {
            baked_map.complaints.push_back({error, column, row});
        } else if (const std::string warning = warning_for(map, object); !warning.empty()) {
            baked_map.warnings.push_back({warning, column, row});
        }
    }
    return baked_map;
}

}  // namespace sixty::platformer
