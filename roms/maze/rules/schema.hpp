// The tiles, objects, art and sounds that the rules expect of a cartridge.
#pragma once

#include "sixty/core/console/program.hpp"

namespace sixty::maze {

enum class Tile : u8 { empty, wall, door, dot, power };

inline constexpr std::array tile_kinds = {
    TileKind{"empty", "A lane with nothing to eat"},
    TileKind{"wall", "A wall"},
    TileKind{"door", "In the pen's top wall. Only ghosts pass it"},
    TileKind{"dot", "A dot"},
    TileKind{"power", "A dot that frightens the ghosts"},
};

// The roles are listed in the order in which the ghosts leave the pen.
enum class Role : i32 { leader, ambusher, flanker, shy };

inline constexpr usize ghost_count = 4;
inline constexpr auto role_names =
    std::to_array<std::string_view>({"leader", "ambusher", "flanker", "shy"});

struct ScatterTarget {
    Role ghost;
};

struct TunnelMouth {
    i32 partner;
};

inline constexpr std::array scatter_settings = {
    choice(&ScatterTarget::ghost, "ghost", role_names, "Whose it is")};
inline constexpr std::array tunnel_settings = {setting(&TunnelMouth::partner, "partner",
                                                       Unit::object, 0, INT16_MAX,
                                                       "The mouth that it leads to")
                                                   .or_else(0)};

enum class Object : u8 { start, pen, bonus, scatter, tunnel, slow, no_up };

inline constexpr std::array object_classes = {
    ObjectClass{"start", "Where the hero begins, in a horizontal lane"},
    ObjectClass{"pen", "The inside of the ghosts' pen"},
    ObjectClass{"bonus", "Where bonus items and messages appear"},
    ObjectClass{"scatter", "The cell that one ghost heads for while scattering", scatter_settings},
    ObjectClass{"tunnel", "A lane's last cell, which leads to its partner", tunnel_settings},
    ObjectClass{"slow", "Cells in which ghosts go at their tunnel speed"},
    ObjectClass{"no_up", "Cells in which ghosts may not turn upward, unless frightened"},
};

constexpr Object class_of(const ObjectRecord& object) {
    return static_cast<Object>(object.object_class);
}

// Each group of four directions follows the order of Heading, which `facing` relies on.
enum class Animation : u8 {
    hero_up,
    hero_left,
    hero_down,
    hero_right,
    puffed_up,
    puffed_left,
    puffed_down,
    puffed_right,
    hero_death,
    leader_up,
    leader_left,
    leader_down,
    leader_right,
    ambusher_up,
    ambusher_left,
    ambusher_down,
    ambusher_right,
    flanker_up,
    flanker_left,
    flanker_down,
    flanker_right,
    shy_up,
    shy_left,
    shy_down,
    shy_right,
    eyes_up,
    eyes_left,
    eyes_down,
    eyes_right,
    frightened,
    flashing,
    bonus,
    bonus_score,
    ghost_score,
};

inline constexpr auto animation_names = std::to_array<std::string_view>({
    "hero_up",       "hero_left",      "hero_down",    "hero_right",   "puffed_up",
    "puffed_left",   "puffed_down",    "puffed_right", "hero_death",   "leader_up",
    "leader_left",   "leader_down",    "leader_right", "ambusher_up",  "ambusher_left",
    "ambusher_down", "ambusher_right", "flanker_up",   "flanker_left", "flanker_down",
    "flanker_right", "shy_up",         "shy_left",     "shy_down",     "shy_right",
    "eyes_up",       "eyes_left",      "eyes_down",    "eyes_right",   "frightened",
    "flashing",      "bonus",          "bonus_score",  "ghost_score",
});

enum class Screen : u8 { title };

inline constexpr auto screen_names = std::to_array<std::string_view>({"title"});

enum class Song : u8 {
    title,
    ready,
    siren_1,
    siren_2,
    siren_3,
    fright,
    eyes,
    death,
    clear,
    game_over
};

inline constexpr auto song_names =
    std::to_array<std::string_view>({"title", "ready", "siren_1", "siren_2", "siren_3", "fright",
                                     "eyes", "death", "clear", "game_over"});

enum class Sound : u8 { dot_a, dot_b, power, ghost, bonus, extra_life, pause };

inline constexpr auto sound_names = std::to_array<std::string_view>(
    {"dot_a", "dot_b", "power", "ghost", "bonus", "extra_life", "pause"});

}  // namespace sixty::maze
