#include "hero.hpp"

#include "blocks.hpp"
#include "platforms.hpp"
#include "rewards.hpp"
#include "things.hpp"

namespace sixty::platformer {
namespace {

// Updates `hero.crouching`. Returns whether a low ceiling forces the hero to stay crouched.
bool update_crouch(World& world, Pad held) {
    Hero& hero = world.hero;
    const bool wanted = held.vertical() > 0 && (hero.flight.grounded() || hero.crouching != 0);
    const bool was_crouching = std::exchange(hero.crouching, 0) != 0;
    const bool cramped = was_crouching && meets(hero.body.box(world.hero_size()), world.terrain());
    hero.crouching = wanted || cramped ? 1 : 0;
    return cramped;
}

// Only real tiles count for wall slides and wall jumps. The invisible walls at the room's ends do
// not.
bool has_wall(const World& world, int side, int gap) {
    const auto tiles = [&](int column, int row) {
        return row < 0 ? Surface::open : surface_of(world.tile(column, row));
    };
    return world.settings.wall_jump != 0 && !world.hero.flight.grounded() &&
           wall_within(world.hero.body.box(world.hero_size()), side, gap, tiles);
}

// Returns the side of the wall that a jump would leave from: -1 for left, 1 for right, or 0 for
// none.
int wall_to_jump_off(const World& world, int direction) {
    const int reach = world.tuning.wall.reach;
    // Holding toward a wall gives a wall jump, even while coyote time would still allow a normal
    // jump.
    if (has_wall(world, direction, reach)) return direction;
    if (world.hero.jump_assist.has_footing()) return 0;
    if (has_wall(world, 1, reach)) return 1;
    return has_wall(world, -1, reach) ? -1 : 0;
}

// Resets the hero's state for a new jump or bounce, which also restores her air dash.
void leave_surface(Hero& hero) {
    hero.jump_assist = {};
    hero.dash.spent = 0;
    hero.sprung = 0;
    hero.platform = 0;
}

void try_jump(World& world, int direction) {
    Hero& hero = world.hero;
    if (!hero.jump_assist.wants_to_jump()) return;
    if (const int side = wall_to_jump_off(world, direction)) {
        hero.wall.jump_off(world.tuning.wall);
        hero.runner.facing = static_cast<i8>(-side);
        hero.runner.set_speed(-side * world.tuning.wall.jump_speed);
        world.play(Sound::wall_jump);
    } else if (hero.jump_assist.has_footing()) {
        world.play(Sound::jump);
    } else {
        return;
    }
    leave_surface(hero);
    hero.flight.take_off(world.hero_jump(), hero.runner.pace());
}

// B dashes in the air if the level allows it. Otherwise a hero with the lantern throws a spark.
void use_b(World& world, int direction) {
    Hero& hero = world.hero;
    if (world.settings.air_dash != 0 && !hero.flight.grounded() && hero.dash.ready()) {
        if (direction != 0) hero.runner.facing = static_cast<i8>(direction);
        hero.dash.begin(world.tuning.dash);
        hero.flight.drop();
        hero.jump_assist = {};
        hero.sprung = 0;
        hero.wall = {};
        show(world, Particle::Kind::puff, hero.body);
        world.play(Sound::dash);
    } else if (world.memory.power == Power::lantern && hero.crouching == 0) {
        throw_spark(world);
    }
}

void move_sideways(World& world, Fixed distance) {
    Hero& hero = world.hero;
    const Size size = world.hero_size();
    // Where the camera never goes back, the screen's left edge is a wall.
    const Fixed to_edge = pixels(world.state.camera_x + size.width / 2) - hero.body.x;
    const bool at_edge =
        world.settings.camera == CameraRule::forward && distance < Fixed{} && distance <= to_edge;
    if (at_edge) distance = std::min(to_edge, Fixed{});
    if (move_across(hero.body, size, distance, world.terrain()) || at_edge) hero.runner.stop();
}

void move_vertically(World& world, bool jump_held, int direction) {
    Hero& hero = world.hero;
    const Jump jump =
        hero.sprung != 0 ? world.jump(world.tuning.hero.spring_jump) : world.hero_jump();
    Fixed distance = hero.flight.advance(jump, jump_held || hero.sprung != 0);

    hero.wall.side = 0;
    if (distance > Fixed{} && has_wall(world, direction, 0)) {
        distance = std::min(distance, subpixels(hero.wall.slide(world.tuning.wall, direction)));
        hero.flight.speed = Speed::from_raw(distance.raw());
    }

    if (stays_aboard(world)) return;
    const int old_y = world.hero_y();
    nudge_round_corner(hero.body, world.hero_size(), distance,
                       static_cast<int>(jump.record().corner_pixels), world.terrain());
    if (fly(hero.body, hero.flight, world.hero_size(), distance, world.terrain()) ==
        Contact::ceiling)
        hit_ceiling(world);
    board_platform(world, old_y);
}

void settle(World& world) {
    Hero& hero = world.hero;
    if (!hero.flight.grounded()) return;
    hero.chain = 0;
    hero.sprung = 0;
    hero.dash.spent = 0;
    hero.wall = {};
    if (stands_on_spring(world)) {
        leave_surface(hero);
        hero.sprung = 1;
        hero.flight.take_off(world.jump(world.tuning.hero.spring_jump), hero.runner.pace());
        show(world, Particle::Kind::puff, hero.body);
        world.play(Sound::spring);
    }
}

void dash(World& world) {
    Hero& hero = world.hero;
    const DashTuning& tuning = world.tuning.dash;
    const int facing = sign(hero.runner.facing);
    hero.runner.set_speed(facing * tuning.exit_speed);
    move_sideways(world, subpixels(facing * hero.dash.speed(tuning)));
}

Pose choose_pose(const World& world) {
    const Hero& hero = world.hero;
    if (hero.dash.active(world.tuning.dash)) return Pose::dash;
    if (hero.crouching != 0) return Pose::crouch;
    if (hero.wall.side != 0) return Pose::slide;
    if (hero.toss_frames > 0) return Pose::toss;
    if (!hero.flight.grounded()) return hero.flight.going_up() ? Pose::jump : Pose::fall;
    if (hero.runner.skidding != 0) return Pose::skid;
    const int threshold = hero.pose == Pose::idle ? world.tuning.hero.run_pose_enter
                                                  : world.tuning.hero.run_pose_exit;
    return hero.runner.pace() >= threshold ? Pose::run : Pose::idle;
}

}  // namespace

void set_pose(Hero& hero, Pose pose) {
    hero.pose_frames = pose == hero.pose ? static_cast<u16>(hero.pose_frames + 1) : 0;
    hero.pose = pose;
}

void bounce_hero(World& world) {
    leave_surface(world.hero);
    world.hero.flight.launch(world.tuning.hero.stomp_bounce);
}

void move_hero(World& world, Pad held, Pad pressed) {
    Hero& hero = world.hero;
    carry_hero(world);
    // The hero may crawl under a low ceiling, so that she can never be stuck there.
    const bool cramped = update_crouch(world, held);
    push_out(hero.body, world.hero_size(), world.terrain(), 2 * tile_size);
    const int direction = hero.wall.steering(held.horizontal());
    if (hero.toss_frames > 0) --hero.toss_frames;

    hero.jump_assist.note(world.hero_jump().record(), hero.flight.grounded(),
                          pressed.has(Button::a));
    if (pressed.has(Button::b)) use_b(world, held.horizontal());
    if (hero.dash.active(world.tuning.dash)) {
        dash(world);
    } else {
        if (hero.flight.grounded()) {
            hero.runner.steer_on_ground(world.tuning.run,
                                        hero.crouching != 0 && !cramped ? 0 : direction,
                                        held.has(Button::b) && !cramped);
        } else {
            hero.runner.steer_in_air(world.tuning.run, direction);
        }
        try_jump(world, direction);
        move_sideways(world, hero.runner.distance());
        move_vertically(world, held.has(Button::a), direction);
        settle(world);
    }

    hero.stride = static_cast<u16>(hero.stride + hero.runner.pace() / 16);
    set_pose(hero, choose_pose(world));
    hero.dash.tick();
}

}  // namespace sixty::platformer
