// The tiles, objects, art and sounds that the rules expect of a cartridge.
#pragma once

#include "sixty/core/kit/kit.hpp"

namespace sixty::maze {

enum class Tile : u8 { empty, wall, door, dot, power };

inline constexpr auto tile_kinds = tile_kinds_of<Tile>({
    {Tile::empty, "A lane with nothing to eat"},
    {Tile::wall, "A wall"},
    {Tile::door, "In the pen's top wall. Only ghosts pass it"},
    {Tile::dot, "A dot"},
    {Tile::power, "A dot that frightens the ghosts"},
});

// The roles are listed in the order in which the ghosts leave the pen.
enum class Role : i32 { leader, ambusher, flanker, shy };

inline constexpr usize ghost_count = 4;
struct ScatterTarget {
    Role SIXTY_CHOICE(ghost, "Whose it is");
};

struct TunnelMouth {
    i32 SIXTY_SETTING(partner, Unit::object, 0, INT16_MAX, "The mouth that it leads to",
                      .fallback = 0);
};

enum class Object : u8 { start, pen, bonus, scatter, tunnel, slow, no_up };

inline constexpr auto object_classes = object_classes_of<Object>({
    {Object::start, "Where the hero begins, in a horizontal lane"},
    {Object::pen, "The inside of the ghosts' pen"},
    {Object::bonus, "Where bonus items and messages appear"},
    {Object::scatter, "The cell that one ghost heads for while scattering",
     settings_of<ScatterTarget>},
    {Object::tunnel, "A lane's last cell, which leads to its partner", settings_of<TunnelMouth>},
    {Object::slow, "Cells in which ghosts go at their tunnel speed"},
    {Object::no_up, "Cells in which ghosts may not turn upward, unless frightened"},
});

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

enum class Screen : u8 { title };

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

enum class Sound : u8 { dot_a, dot_b, power, ghost, bonus, extra_life, pause };

}  // namespace sixty::maze
