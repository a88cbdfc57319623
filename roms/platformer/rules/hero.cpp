#include "sixty/roms/platformer/rules/hero.hpp"

namespace sixty::platformer {
namespace {

Pose choose_pose(const Hero& hero, const Tuning& tuning) {
    if (!hero.flight.grounded()) return hero.flight.going_up() ? Pose::jump : Pose::fall;
    if (hero.runner.skidding != 0) return Pose::skid;
    const int threshold = hero.pose == Pose::idle ? tuning.run_pose_enter : tuning.run_pose_exit;
    return hero.runner.pace() >= threshold ? Pose::run : Pose::idle;
}

}  // namespace

Size hero_size(const World& world) {
    return {world.tuning.hero_width, world.tuning.hero_height};
}

void set_pose(Hero& hero, Pose pose) {
    hero.pose_frames = pose == hero.pose ? static_cast<u8>(hero.pose_frames + 1) : 0;
    hero.pose = pose;
}

void move_hero(World& world, Pad held, Pad pressed) {
    Hero& hero = world.memory.hero;
    const Jump jump = world.hero_jump();
    const Size size = hero_size(world);
    const auto terrain = world.terrain();
    push_out(hero.body, size, terrain, 2 * tile_size);

    if (hero.flight.grounded()) {
        hero.runner.steer_on_ground(world.tuning.run, held.horizontal(), held.has(Button::b));
        if (pressed.has(Button::a)) {
            hero.flight.take_off(jump, hero.runner.pace());
            world.memory.system.play_effect(Sound::jump);
        }
    } else {
        hero.runner.steer_in_air(world.tuning.run, held.horizontal());
    }

    if (move_across(hero.body, size, hero.runner.distance(), terrain)) hero.runner.stop();
    fly(hero.body, hero.flight, size, hero.flight.advance(jump, held.has(Button::a)), terrain);

    hero.stride = static_cast<u16>(hero.stride + hero.runner.pace() / 16);
    set_pose(hero, choose_pose(hero, world.tuning));
}

}  // namespace sixty::platformer
