#include "night_boss.hpp"

#include "../lamps.hpp"
#include "../things.hpp"

namespace sixty::platformer {
namespace {

// A boss keeps this far from the sides of the screen.
constexpr int arena_margin = 32;
constexpr int rain_height = 144;

void escape(World& world, Enemy& boss) {
    if (boss.frames == 1) {
        const bool hero_is_left = world.hero_x() < world.camera().view().centre_x();
        boss.aim_at(arena_end(world, hero_is_left ? 1 : -1), floor_of(world, boss));
        boss.face(boss.aim_x);
    }
    if (!fly_toward(boss, boss.aim_x, boss.aim_y, world.tuning.night.charge_speed)) return;
    boss.begin(Act::idle);
    boss.chain = 0;
}

}  // namespace

bool run_shared_states(World& world, Enemy& boss) {
    switch (boss.act) {
    case Act::dazed:
        fly_toward(boss, boss.aim_x, boss.aim_y, world.tuning.night.dart_speed);
        if (boss.after(world.tuning.night.dazed_frames, Act::rising)) put_out_lamps_in_view(world);
        return true;
    case Act::hurt:
        if (boss.after(world.tuning.bosses.hurt_frames, Act::rising)) put_out_lamps_in_view(world);
        return true;
    case Act::rising: escape(world, boss); return true;
    default: return prepare_to_fight(world, boss);
    }
}

bool in_second_phase(const World& world, const Enemy& boss) {
    return 2 * boss.wounds >= world.tuning.night.boss_health;
}

bool stands_in_light(const World& world, const Enemy& boss) {
    return world.light_at(boss.x(), boss.y() - world.tuning.bosses.size / 2) != nullptr;
}

// While it is dazed, it sinks to where it is aimed.
void daze(World& world, Enemy& boss) {
    boss.begin(Act::dazed);
    boss.aim_at(boss.x(), floor_of(world, boss));
    world.play(Sound::dazzle);
}

bool rest_then_wind_up(World& world, Enemy& boss) {
    if (boss.act == Act::winding_up) {
        if (!boss.after(3 * world.tuning.enemies.wind_up_frames / 2, Act::attacking)) return false;
        ++boss.chain;
        return true;
    }
    boss.face(world.hero_x());
    if (boss.after(hurried(world, boss, world.tuning.bosses.rest_frames), Act::winding_up))
        world.play(Sound::alert);
    return false;
}

int floor_of(const World& world, const Enemy& boss) {
    return box_of(home_of(world, boss)).bottom;
}

int arena_end(const World& world, int side) {
    return side < 0 ? world.state.room_left + arena_margin : world.state.room_right - arena_margin;
}

bool charge(const World& world, Enemy& boss, int speed) {
    const int end = arena_end(world, boss.facing);
    boss.body.x += std::clamp(pixels(end) - boss.body.x, subpixels(-speed), subpixels(speed));
    return boss.body.x == pixels(end);
}

bool advance_leap(const World& world, Enemy& boss) {
    const Fixed floor = pixels(floor_of(world, boss));
    boss.body.y += boss.flight.advance(world.tuning.enemies.gravity, world.tuning.night.leap_speed);
    if (!boss.flight.grounded() && (boss.flight.going_up() || boss.body.y < floor)) return false;
    boss.body.y = floor;
    boss.flight.land();
    return true;
}

void rain_shots(World& world, std::initializer_list<int> offsets) {
    const Fixed top = pixels(world.camera().view().bottom - 2 * tile_size - rain_height);
    for (const int offset : offsets) {
        fire_shot(world, {world.hero.body.x + pixels(offset), top}, 0,
                  world.tuning.bosses.shot_speed);
    }
}

}  // namespace sixty::platformer
