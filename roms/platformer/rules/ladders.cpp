#include "ladders.hpp"

#include "mover.hpp"

namespace sixty::platformer {
namespace {

constexpr int centring_speed = 2;
// After a jump off a ladder, this long passes before Up takes it again.
constexpr u8 frames_to_let_go = 14;

// Returns the column of a ladder that the box overlaps, preferring the one at its centre.
std::optional<int> ladder_in(const World& world, const Box& box) {
    for (const int x : {box.centre_x(), box.left, box.right - 1}) {
        for (int row = tile_at(box.top); row <= tile_at(box.bottom - 1); ++row) {
            if (world.tile(tile_at(x), row) == Tile::ladder) return tile_at(x);
        }
    }
    return std::nullopt;
}

// Down takes a ladder that she stands on top of, so it looks a pixel below her feet.
[[gnu::noinline]] std::optional<int> ladder_in_reach(const World& world, int vertical) {
    Box box = world.hero_box();
    if (vertical > 0 && world.hero.flight.grounded() && world.hero.stance != Stance::climbing)
        box.top = box.bottom;
    if (vertical > 0 || world.hero.stance == Stance::climbing) ++box.bottom;
    return ladder_in(world, box);
}

bool take_ladder(World& world, int vertical) {
    Hero& hero = world.hero;
    if (vertical == 0 || hero.let_go_frames > 0 || !ladder_in_reach(world, vertical)) return false;
    const u8 crouching = std::exchange(hero.crouching, 0);
    if (meets(world.hero_box(), world.terrain())) {
        hero.crouching = crouching;
        return false;
    }
    hero.stance = Stance::climbing;
    hero.runner.stop();
    hero.flight.land();
    hero.jump_assist = {};
    hero.dash = {};
    hero.wall = {};
    hero.platform = 0;
    hero.sprung = 0;
    hero.chain = 0;
    return true;
}

// She leaves at a walk in the direction held. Her usual move then makes the jump, unless Down is
// held, which drops her instead.
void let_go(World& world, Pad held) {
    Hero& hero = world.hero;
    hero.stance = Stance::on_foot;
    hero.let_go_frames = frames_to_let_go;
    hero.runner.set_speed(held.horizontal() * world.tuning.run.walk_cap);
    if (held.vertical() > 0) hero.flight.drop();
}

// Returns whether she is still on the ladder.
[[gnu::noinline]] bool move_on_ladder(World& world, int column, int vertical) {
    Hero& hero = world.hero;
    const int off_centre = box_of_tile(column, 0).centre_x() - world.hero_x();
    if (off_centre != 0) {
        return !move_across(hero.body, world.hero_size(),
                            pixels(std::clamp(off_centre, -centring_speed, centring_speed)),
                            world.terrain());
    }
    const auto through_ladders = [&](int at_column, int row) {
        return world.tile(at_column, row) == Tile::ladder ? Surface::open
                                                          : world.terrain()(at_column, row);
    };
    // A ladder that reaches the top of the room would otherwise go on for ever.
    if (vertical < 0 && world.hero_y() <= world.state.room_top + tile_size) return true;
    const Fixed step = subpixels(vertical * world.tuning.terrain.climb_speed);
    const bool stopped = move_down(hero.body, world.hero_size(), step, through_ladders);
    if (!stopped) hero.stride = static_cast<u16>(hero.stride + magnitude(step.raw()) / 16);
    if (vertical >= 0) return !stopped;

    const int row = tile_at(world.hero_y() - 1);
    if (world.tile(column, row) == Tile::ladder || world.tile(column, row + 1) != Tile::ladder)
        return true;
    hero.body.y = pixels((row + 1) * tile_size);
    return false;
}

}  // namespace

bool climb(World& world, Pad held, Pad pressed) {
    Hero& hero = world.hero;
    if (hero.let_go_frames > 0) --hero.let_go_frames;
    if (hero.stance != Stance::climbing && !take_ladder(world, held.vertical())) return false;
    // She turns on the ladder, so she leaves it facing the way that was last pressed.
    if (held.horizontal() != 0) hero.runner.facing = static_cast<i8>(held.horizontal());
    if (pressed.has(Button::a)) {
        let_go(world, held);
        // A drop uses up the press, which in water would be a stroke.
        return held.vertical() > 0;
    }
    const std::optional<int> column = ladder_in_reach(world, held.vertical());
    const bool steps_off = held.horizontal() != 0 && held.vertical() == 0 &&
                           stands_on_floor(hero.body, world.hero_size(), world.terrain());
    if (!column || steps_off || !move_on_ladder(world, *column, held.vertical())) {
        hero.stance = Stance::on_foot;
        if (!stands_on_floor(hero.body, world.hero_size(), world.terrain())) hero.flight.drop();
    }
    return true;
}

}  // namespace sixty::platformer
