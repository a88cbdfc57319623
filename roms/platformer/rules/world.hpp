// A World bundles references to the RAM, tuning and map that the rules use during one frame of a
// level. It has no game state of its own.
#pragma once

#include "live_map.hpp"
#include "tuning.hpp"

namespace sixty::platformer {

// `GameMemory` is Memory for code that updates the game, and const Memory for code that only reads
// it.
template <class GameMemory>
struct WorldOf : LiveMap {
    template <class T>
    using Part = std::conditional_t<std::is_const_v<GameMemory>, const T, T>;

    WorldOf(const Rules& game_rules, GameMemory& game_memory)
        : LiveMap(game_rules.map(game_rules.level(game_memory.level - 1U)), game_memory.state),
          rules(game_rules),
          tuning(rules.tuning<Tuning>()),
          memory(game_memory),
          state(memory.state),
          hero(state.hero),
          level(rules.level(memory.level - 1U)),
          settings(level.settings.as<LevelSettings>()) {}

    Box room() const {
        return {state.room_left, state.room_top, state.room_right, state.room_bottom + 1};
    }
    bool room_is_tall() const { return state.room_bottom - state.room_top >= screen_height; }
    Camera camera() const { return {state.camera_x, state.camera.y}; }

    // Actors stay in play near this box. It is the screen, and at the top of the room also the sky
    // above, from which anything that has gone up will come back down.
    Box active_area() const {
        Box area = camera().view();
        if (area.top <= state.room_top) area.top -= screen_height;
        return area;
    }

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

    Box hero_box() const { return hero.body.box(hero_size()); }

    // Looks up a map object by its number in RAM, which counts from 1. Returns null if the number
    // is out of range or the object is not of class `wanted`.
    const ObjectRecord* object(usize number, Object wanted) const {
        const usize index = number - 1;
        const bool fits = index < map.objects.size() && class_of(map.objects[index]) == wanted;
        return fits ? &map.objects[index] : nullptr;
    }

    const LiveMap& terrain() const { return *this; }

    void play(Sound sound) const { memory.system.play_effect(sound); }

    const Rules& rules;
    const Tuning& tuning;
    GameMemory& memory;
    Part<LevelState>& state;
    Part<Hero>& hero;
    const LevelRecord& level;
    const LevelSettings& settings;
};

using World = WorldOf<Memory>;
using ConstWorld = WorldOf<const Memory>;

// A hitbox is written as its width, its height, and how far it is above the feet.
constexpr Box hitbox_at(const Body& body, const HitboxShape& hitbox) {
    return Body{body.x, body.y - pixels(hitbox[2])}.box({hitbox[0], hitbox[1]});
}

}  // namespace sixty::platformer
