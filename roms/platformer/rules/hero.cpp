#include "hero.hpp"

#include "blocks.hpp"
#include "ladders.hpp"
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
    const bool cramped = was_crouching && meets(world.hero_box(), world.terrain());
    hero.crouching = wanted || cramped ? 1 : 0;
    return cramped;
}

// Only real tiles count for wall slides and wall jumps. Slopes, and the invisible walls at the
// room's ends, do not.
bool has_wall(const World& world, int side, int gap) {
    const auto tiles = [&](int column, int row) {
        const bool wall =
            row >= world.top_row() && surface_of(world.tile(column, row)) == Surface::solid;
        return wall ? Surface::solid : Surface::open;
    };
    return world.settings.wall_jump != 0 && !world.hero.flight.grounded() &&
           wall_within(world.hero_box(), side, gap, tiles);
}

// Returns the side of the wall that a jump would leave from: -1 for left, 1 for right, or 0 for
// none.
[[gnu::noinline]] int wall_to_jump_off(const World& world, int direction) {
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
[[gnu::cold, gnu::noinline]] void use_b(World& world, int direction) {
    Hero& hero = world.hero;
    if (world.settings.air_dash != 0 && !hero.flight.grounded() && hero.dash.ready()) {
        if (direction != 0) hero.runner.facing = static_cast<i8>(direction);
        hero.dash.begin(world.tuning.dash);
        hero.flight.drop();
        hero.jump_assist = {};
        hero.sprung = 0;
        hero.wall = {};
        spawn_particle(world, Particle::Kind::puff, hero.body);
        world.play(Sound::dash);
    } else if (world.memory.power == Power::lantern && hero.crouching == 0) {
        throw_spark(world);
    }
}

// Returns whether she was stopped.
bool shift_sideways(World& world, Fixed distance) {
    Hero& hero = world.hero;
    // Where the camera never goes back, the screen's left edge is a wall.
    bool at_edge = false;
    if (distance < Fixed{} && world.settings.camera == CameraRule::forward) {
        const Fixed to_edge =
            pixels(world.state.camera_x + world.hero_size().width / 2) - hero.body.x;
        at_edge = distance <= to_edge;
        if (at_edge) distance = std::min(to_edge, Fixed{});
    }
    return walk(world, hero_mover(world), distance) || at_edge;
}

void move_sideways(World& world, Fixed distance) {
    if (shift_sideways(world, distance)) world.hero.runner.stop();
}

[[gnu::noinline]] void ride_conveyor(World& world) {
    if (const Fixed belt = conveyed_distance(world, hero_mover(world)); belt != Fixed{})
        shift_sideways(world, belt);
}

[[gnu::flatten]] void rise_or_fall(World& world, Fixed distance, int corner_pixels) {
    const Mover mover = hero_mover(world);
    if (mover.platform != 0 && stays_aboard(world, mover)) return;
    const int old_y = world.hero_y();
    if (distance < Fixed{}) {
        // Most frames of a rise meet nothing, and need no second try.
        if (Body risen = mover.body; !move_down(risen, mover.size, distance, world.terrain())) {
            mover.body = risen;
            return board_platform(world, mover, old_y);
        }
        nudge_round_corner(mover.body, mover.size, distance, corner_pixels, world.terrain());
    }
    if (fly(mover.body, mover.flight, mover.size, distance, world.terrain()) == Contact::ceiling)
        hit_ceiling(world);
    board_platform(world, mover, old_y);
}

// Returns whether a thermal has taken over her flight. It leaves a faster rise alone.
bool ride_thermal(World& world) {
    Hero& hero = world.hero;
    const LightTuning& tuning = world.tuning.light;
    const int upward = -hero.flight.speed.raw();
    if (upward > tuning.thermal_speed ||
        world.tile(tile_at(world.hero_x()), tile_at(world.hero_y() - 1)) != Tile::lit_thermal)
        return false;
    hero.flight.launch(std::min(upward + tuning.thermal_lift, tuning.thermal_speed));
    hero.wall.side = 0;
    leave_surface(hero);
    rise_or_fall(world, subpixels(hero.flight.speed.raw()), 0);
    return true;
}

void move_vertically(World& world, bool jump_held, int direction) {
    if (world.has(Feature::thermals) && ride_thermal(world)) return;
    Hero& hero = world.hero;
    const Jump jump =
        hero.sprung != 0 ? world.jump(world.tuning.hero.spring_jump) : world.hero_jump();
    Fixed distance = hero.flight.advance(jump, jump_held || hero.sprung != 0);

    hero.wall.side = 0;
    if (distance > Fixed{} && has_wall(world, direction, 0)) {
        distance = std::min(distance, subpixels(hero.wall.slide(world.tuning.wall, direction)));
        hero.flight.speed = Speed::from_raw(distance.raw());
    }

    rise_or_fall(world, distance, static_cast<int>(jump.record().corner_pixels));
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
        spawn_particle(world, Particle::Kind::puff, hero.body);
        world.play(Sound::spring);
    }
}

[[gnu::noinline]] void dash(World& world) {
    Hero& hero = world.hero;
    const DashTuning& tuning = world.tuning.dash;
    const int facing = sign(hero.runner.facing);
    hero.runner.set_speed(facing * tuning.exit_speed);
    move_sideways(world, subpixels(facing * hero.dash.speed(tuning)));
}

RunTuning on_ice(RunTuning run, int grip_percent) {
    for (i32* const rate : {&run.walk_acceleration, &run.run_acceleration, &run.walk_drag,
                            &run.run_drag, &run.walk_skid, &run.run_skid})
        *rate = *rate * grip_percent / 100;
    run.skid_stop_speed = 0;
    return run;
}

[[gnu::flatten]] void run_and_jump(World& world, Pad held, int direction, bool cramped) {
    Hero& hero = world.hero;
    const RunTuning& run = world.tuning.run;
    const int steering = hero.crouching != 0 && !cramped ? 0 : direction;
    const bool running = held.has(Button::b) && !cramped;
    if (!hero.flight.grounded()) {
        hero.runner.steer_in_air(run, direction);
    } else if (world.has(Feature::special_floors) &&
               floor_under(world, hero_mover(world)) == Tile::ice) {
        hero.runner.steer_on_ground(on_ice(run, world.tuning.terrain.ice_grip), steering, running);
    } else {
        hero.runner.steer_on_ground(run, steering, running);
    }
    try_jump(world, direction);
    move_sideways(world, hero.runner.distance());
    move_vertically(world, held.has(Button::a), direction);
}

// The rise of a jump carries her through water, which is how she gets out onto a bank.
void update_swimming(World& world) {
    Hero& hero = world.hero;
    const bool swims =
        hero.flight.phase != Flight::Phase::rising && is_submerged(world, hero_mover(world));
    if (swims && hero.stance != Stance::swimming && hero.flight.speed > Speed::from_whole(2)) {
        const int surface = tile_at(world.hero_box().centre_y()) * tile_size;
        spawn_particle(world, Particle::Kind::splash, {hero.body.x, pixels(surface)});
        world.play(Sound::splash);
    }
    hero.stance = swims ? Stance::swimming : Stance::on_foot;
}

[[gnu::noinline]] void swim(World& world, int direction) {
    Hero& hero = world.hero;
    const TerrainTuning& water = world.tuning.terrain;
    hero.runner.steer_on_ground(world.tuning.run, direction, false);
    if (hero.runner.pace() > water.swim_speed)
        hero.runner.set_speed(hero.runner.heading() * water.swim_speed);
    move_sideways(world, hero.runner.distance());
    hero.wall = {};
    hero.chain = 0;

    if (hero.jump_assist.wants_to_jump()) {
        leave_surface(hero);
        const int above = world.hero_y() - water.leap_depth - 1;
        if (!is_water_at(world, world.hero_x(), above) &&
            world.terrain()(tile_at(world.hero_x()), tile_at(above)) != Surface::solid) {
            hero.flight.take_off(world.hero_jump(), hero.runner.pace());
            world.play(Sound::jump);
            return move_vertically(world, true, 0);
        }
        hero.flight.launch(water.stroke_speed);
        hero.pose_frames = 0;
        world.play(Sound::stroke);
    }
    // The water's drag would soon take away any faster rise, such as a bounce.
    hero.flight.speed = std::max(hero.flight.speed, Speed::from_raw(-water.stroke_speed));
    rise_or_fall(world, hero.flight.advance(water.water_gravity, water.sink_speed), 0);
}

Pose choose_pose(const World& world) {
    const Hero& hero = world.hero;
    if (hero.stance == Stance::climbing) return Pose::climb;
    if (hero.dash.active(world.tuning.dash)) return Pose::dash;
    if (hero.stance == Stance::swimming && !hero.flight.grounded()) return Pose::swim;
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
    world.hero.stance = Stance::on_foot;
    world.hero.flight.launch(world.tuning.hero.stomp_bounce);
}

void vault_hero(World& world) {
    bounce_hero(world);
    world.hero.flight.take_off(world.hero_jump(), world.hero.runner.pace());
}

[[gnu::flatten]] void move_hero(World& world, Pad held, Pad pressed) {
    Hero& hero = world.hero;
    if (world.has(Feature::ladders) && climb(world, held, pressed)) {
        push_out(hero.body, world.hero_size(), world.terrain(), 2 * tile_size);
        return set_pose(hero, choose_pose(world));
    }
    if (hero.platform != 0) ride_platform(world, hero_mover(world));
    if (world.has(Feature::special_floors) && hero.flight.grounded()) ride_conveyor(world);
    // The hero may crawl under a low ceiling, so that she can never be stuck there.
    const bool cramped = update_crouch(world, held);
    push_out(hero.body, world.hero_size(), world.terrain(), 2 * tile_size);
    const int direction = hero.wall.steering(held.horizontal());
    if (hero.toss_frames > 0) --hero.toss_frames;

    hero.jump_assist.note(world.hero_jump().record(), hero.flight.grounded(),
                          pressed.has(Button::a));
    if (pressed.has(Button::b)) use_b(world, held.horizontal());
    if (world.has(Feature::water)) update_swimming(world);
    if (hero.dash.active(world.tuning.dash)) {
        dash(world);
    } else {
        if (hero.stance == Stance::swimming) {
            swim(world, direction);
        } else {
            run_and_jump(world, held, direction, cramped);
        }
        settle(world);
    }

    hero.stride = static_cast<u16>(hero.stride + hero.runner.pace() / 16);
    set_pose(hero, choose_pose(world));
    hero.dash.tick();
}

}  // namespace sixty::platformer
