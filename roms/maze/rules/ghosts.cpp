#include "ghosts.hpp"

#include "targets.hpp"

namespace sixty::maze {
namespace {

using State = Ghost::State;

// These place the ghosts that wait in the pen, in pixels.
constexpr int pen_spacing = 16;
constexpr int bob_height = 2;

Ghost& ghost_of(World& world, Role role) {
    return world.round.ghosts[index_of(role)];
}

int speed_of(World& world, Role role) {
    const Ghost& ghost = ghost_of(world, role);
    const LevelSettings& settings = world.settings;
    if (ghost.is_eaten()) return world.tuning.eyes_speed;
    if (ghost.state != State::roaming) return world.tuning.pen_speed;
    if (world.layout.has(ghost.mover.cell(), Layout::Lane::slow))
        return world.speed(settings.tunnel_speed);
    if (ghost.frightened != 0) return world.speed(settings.frightened_speed);
    const int boost = role == Role::leader ? boost_of(world) : 0;
    return world.speed(boost == 0 ? settings.ghost_speed : settings.boost_speeds[boost - 1]);
}

void plan_ahead(World& world, Role role) {
    Ghost& ghost = ghost_of(world, role);
    ghost.next_turn =
        choose_exit(world, role, world.layout.beyond(ghost.mover.cell(), ghost.turn), ghost.turn);
}

void roam(World& world, Role role) {
    Ghost& ghost = ghost_of(world, role);
    GridMover& mover = ghost.mover;
    const GridCell before = mover.cell();
    if (mover.pixels_to_centre() <= 0) mover.heading = ghost.turn;
    if (!mover.step(world.layout)) return start_roaming(world, role, opposite(mover.heading));
    if (mover.cell() == before) return;
    ghost.turn = ghost.must_reverse != 0 ? opposite(mover.heading) : ghost.next_turn;
    ghost.must_reverse = 0;
    plan_ahead(world, role);
}

// An eaten ghost takes the exit with the least baked distance to the pen, so it gets home in any
// maze.
void head_home(World& world, Ghost& ghost) {
    GridMover& mover = ghost.mover;
    const Layout& layout = world.layout;
    const GridCell cell = mover.cell();
    if (cell == layout.doorstep.cell()) {
        ghost.state = State::entering;
        return;
    }
    if (mover.pixels_to_centre() <= 0) {
        mover.heading = best_of(headings, [&](Heading heading) {
            return -(layout.leads(cell, heading)
                         ? layout.lane(layout.beyond(cell, heading)).home_steps
                         : Layout::unreachable);
        });
    }
    mover.step(layout);
}

// Moves one pixel toward (x, y), horizontally first and ignoring walls. Returns true, without
// moving, if the mover is already there.
bool glide(GridMover& mover, int x, int y) {
    if (mover.x == x && mover.y == y) return true;
    if (mover.x != x) {
        mover.heading = x < mover.x ? Heading::left : Heading::right;
    } else {
        mover.heading = y < mover.y ? Heading::up : Heading::down;
    }
    mover.x = static_cast<i16>(mover.x + x_step(mover.heading));
    mover.y = static_cast<i16>(mover.y + y_step(mover.heading));
    return false;
}

void step(World& world, Role role) {
    Ghost& ghost = ghost_of(world, role);
    GridMover& mover = ghost.mover;
    const Position doorstep = world.layout.doorstep;
    const Position pen = world.layout.pen;
    switch (ghost.state) {
    case State::waiting:
        if (glide(mover, mover.x,
                  pen.y + (mover.heading == Heading::up ? -bob_height : bob_height))) {
            mover.heading = mover.heading == Heading::up ? Heading::down : Heading::up;
        }
        break;
    case State::leaving:
        if (glide(mover, doorstep.x, doorstep.y)) {
            start_roaming(world, role, ghost.must_reverse != 0 ? Heading::right : Heading::left);
            ghost.must_reverse = 0;
        }
        break;
    case State::eyes: head_home(world, ghost); break;
    case State::entering:
        if (glide(mover, doorstep.x, pen.y)) {
            ghost.state = State::leaving;
            ghost.must_reverse = 0;
        }
        break;
    default: roam(world, role); break;
    }
}

void force_reversals(World& world) {
    for (Ghost& ghost : world.round.ghosts) {
        if (!ghost.is_eaten()) ghost.must_reverse = 1;
    }
}

}  // namespace

void place_ghosts(World& world) {
    const Layout& layout = world.layout;
    for (usize index = 0; index < ghost_count; ++index) {
        Ghost& ghost = world.round.ghosts[index];
        const int x = layout.pen.x + std::array{0, 0, -1, 1}[index] * pen_spacing;
        ghost = {.mover = {saturate<i16>(x), saturate<i16>(layout.pen.y), 0,
                           index == 1 ? Heading::down : Heading::up},
                 .dots = ghost.dots};
    }
    world.round.ghosts[0].mover = {saturate<i16>(layout.doorstep.x),
                                   saturate<i16>(layout.doorstep.y)};
    start_roaming(world, Role::leader, Heading::left);
}

void start_roaming(World& world, Role role, Heading heading) {
    Ghost& ghost = ghost_of(world, role);
    const GridCell cell = ghost.mover.cell();
    if (!world.layout.leads(cell, heading))
        heading = choose_exit(world, role, cell, opposite(heading));
    ghost.state = State::roaming;
    ghost.mover.heading = ghost.turn = heading;
    plan_ahead(world, role);
}

void move_ghosts(World& world) {
    for (const Role role : {Role::leader, Role::ambusher, Role::flanker, Role::shy}) {
        for (int steps = ghost_of(world, role).mover.earn_steps(speed_of(world, role)); steps > 0;
             --steps)
            step(world, role);
    }
}

void run_mode_clock(World& world) {
    Round& round = world.round;
    if (round.fright_frames > 0) {
        if (--round.fright_frames > 0) return;
        for (Ghost& ghost : round.ghosts) ghost.frightened = 0;
    } else if (round.phase < world.settings.phase_frames.size() &&
               ++round.phase_frames >= static_cast<u32>(world.settings.phase_frames[round.phase])) {
        ++round.phase;
        round.phase_frames = 0;
        force_reversals(world);
    }
}

void frighten_ghosts(World& world) {
    Round& round = world.round;
    force_reversals(world);
    round.ghost_chain = 0;
    round.fright_frames = static_cast<u16>(world.settings.fright_frames);
    for (Ghost& ghost : round.ghosts)
        ghost.frightened = round.fright_frames > 0 && !ghost.is_eaten() ? 1 : 0;
}

// The flashes are counted back from the end of the fright, so it always ends on the flash colour.
bool fright_is_flashing(const ConstWorld& world) {
    const int period = (world.round.fright_frames - 1) / world.tuning.flash_frames;
    return period % 2 == 0 && period < 2 * world.settings.flashes;
}

}  // namespace sixty::maze
