// A World bundles references to the RAM, tuning and map that the rules use during one frame of a
// level. It has no game state of its own.
#pragma once

#include "memory.hpp"
#include "tuning.hpp"

namespace sixty::platformer {

constexpr Surface surface_of(Tile tile) {
    switch (tile) {
    case Tile::empty:
    case Tile::coin:
    case Tile::spikes: return Surface::open;
    case Tile::ledge: return Surface::floor_only;
    case Tile::hidden_coin_block:
    case Tile::hidden_life_block: return Surface::ceiling_only;
    default: return Surface::solid;
    }
}

// This is surface_of as a table. Every move tests several tiles, and a lookup has no branch to
// mispredict.
inline constexpr auto surfaces = [] {
    std::array<Surface, 256> table{};
    for (usize kind = 0; kind < table.size(); ++kind)
        table[kind] = surface_of(static_cast<Tile>(kind));
    return table;
}();

constexpr u8 changed_kind(u8 kind) {
    const auto tile = static_cast<Tile>(kind);
    if (tile == Tile::brick || tile == Tile::coin) return index_of(Tile::empty);
    return tile >= Tile::coin_block && tile <= Tile::hidden_life_block ? index_of(Tile::used_block)
                                                                       : kind;
}

using Changes = CellChanges<most_changing_cells, changed_kind>;

// `GameMemory` is Memory for code that updates the game, and const Memory for code that only reads
// it.
template <class GameMemory>
struct WorldOf {
    template <class T>
    using Part = std::conditional_t<std::is_const_v<GameMemory>, const T, T>;

    WorldOf(const Rules& game_rules, GameMemory& game_memory)
        : rules(game_rules),
          tuning(rules.tuning<Tuning>()),
          memory(game_memory),
          state(memory.state),
          hero(state.hero),
          level(rules.level(memory.level - 1U)),
          settings(level.settings.as<LevelSettings>()),
          map(rules.map(level)) {}

    Jump hero_jump() const {
        return {rules, memory.system.start_jump != 0 ? memory.system.start_jump - 1U : level.jump};
    }
    Jump jump(i32 setting) const { return {rules, static_cast<usize>(setting)}; }

    int hero_x() const { return hero.body.x.whole(); }
    int hero_y() const { return hero.body.y.whole(); }
    bool hero_is_tall() const { return memory.power != Power::small && hero.crouching == 0; }
    Size hero_size() const {
        return {tuning.hero.width,
                hero_is_tall() ? tuning.hero.big_height : tuning.hero.small_height};
    }

    // Looks up a map object by its number in RAM, which counts from 1. Returns null if the number
    // is out of range or the object is not of class `wanted`.
    const ObjectRecord* object(usize number, Object wanted) const {
        const bool fits = number >= 1 && number <= map.objects.size() &&
                          class_of(map.objects[number - 1]) == wanted;
        return fits ? &map.objects[number - 1] : nullptr;
    }

    // Rows above the level repeat its top row.
    Tile tile(int column, int row) const {
        return static_cast<Tile>(state.map.kind(column, std::max(row, 0)));
    }

    // Returns the tile lookup for collisions, in which everything beyond the room's ends is solid.
    auto terrain() const {
        return [this](int column, int row) {
            if (column < tile_at(state.room_left) || column > tile_at(state.room_right - 1))
                return Surface::solid;
            return surfaces[index_of(tile(column, row))];
        };
    }

    void play(Sound sound) const { memory.system.play_effect(sound); }

    const Rules& rules;
    const Tuning& tuning;
    GameMemory& memory;
    Part<LevelState>& state;
    Part<Hero>& hero;
    const LevelRecord& level;
    const LevelSettings& settings;
    LevelMap map;
};

using World = WorldOf<Memory>;
using ConstWorld = WorldOf<const Memory>;

// Returns the middle of the object's bottom edge.
constexpr Body feet_of(const ObjectRecord& object) {
    return {pixels(box_of(object).centre_x()), pixels(box_of(object).bottom)};
}

// A hitbox is written as its width, its height, and how far it is above the feet.
constexpr Box hitbox_at(const Body& body, const HitboxShape& hitbox) {
    return Body{body.x, body.y - pixels(hitbox[2])}.box({hitbox[0], hitbox[1]});
}

}  // namespace sixty::platformer
