// The tile kinds, object classes and animations that the rules expect of a cartridge.
#pragma once

#include "sixty/core/console/program.hpp"

namespace sixty::platformer {

enum class Tile : u8 { empty, solid };

inline constexpr std::array tile_kinds = {
    TileKind{"empty", "Air and scenery"},
    TileKind{"solid", "Ground and walls"},
};

enum class Object : u8 { start, goal };

inline constexpr std::array object_classes = {
    ObjectClass{"start", "Where the hero's feet begin"},
    ObjectClass{"goal", "Touching this area clears the level"},
};

enum class Animation : u8 { hero_idle, hero_run, hero_skid, hero_jump, hero_fall, hero_cheer };

inline constexpr auto animation_names = std::to_array<std::string_view>(
    {"hero_idle", "hero_run", "hero_skid", "hero_jump", "hero_fall", "hero_cheer"});

enum class Song : u8 { clear };

inline constexpr auto song_names = std::to_array<std::string_view>({"clear"});

enum class Sound : u8 { jump, pause };

inline constexpr auto sound_names = std::to_array<std::string_view>({"jump", "pause"});

constexpr bool is(const ObjectRecord& object, Object object_class) {
    return object.object_class == index_of(object_class);
}

}  // namespace sixty::platformer
