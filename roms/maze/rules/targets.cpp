#include "targets.hpp"

namespace sixty::maze {
namespace {

int distance_squared(GridCell from, GridCell to) {
    const i64 across = from.column - to.column;
    const i64 down = from.row - to.row;
    return saturate<i32>(across * across + down * down);
}

GridCell ahead_of_hero(const World& world, int cells) {
    const Heading heading = world.round.hero.mover.heading;
    const GridCell ahead = world.hero_cell().toward(heading, cells);
    return heading == Heading::up && world.tuning.up_quirk != 0 ? ahead.toward(Heading::left, cells)
                                                                : ahead;
}

Heading random_heading(Round& round) {
    round.random = round.random * 1664525 + 1013904223;
    return static_cast<Heading>(round.random >> 30);
}

}  // namespace

int boost_of(const World& world) {
    if (world.round.boosts_wait != 0) return 0;
    const auto reached = [&](int dots) { return world.memory.dots_left <= world.scaled(dots); };
    return static_cast<int>(
        std::count_if(world.settings.boost_dots.begin(), world.settings.boost_dots.end(), reached));
}

GridCell target_of(const World& world, Role role) {
    const GridCell corner = world.layout.scatter[index_of(role)].cell();
    if (world.scattering() && (role != Role::leader || boost_of(world) == 0)) return corner;
    switch (role) {
    case Role::ambusher: return ahead_of_hero(world, world.tuning.ambush_cells);
    case Role::flanker: {
        const GridCell pivot = ahead_of_hero(world, world.tuning.flank_cells);
        const GridCell leader = world.round.ghosts[0].mover.cell();
        return {2 * pivot.column - leader.column, 2 * pivot.row - leader.row};
    }
    case Role::shy: {
        const int squared =
            distance_squared(world.round.ghosts[index_of(role)].mover.cell(), world.hero_cell());
        return squared >= world.tuning.shy_cells * world.tuning.shy_cells ? world.hero_cell()
                                                                          : corner;
    }
    default: return world.hero_cell();
    }
}

Heading choose_exit(World& world, Role role, GridCell cell, Heading arriving) {
    const auto is_exit = [&](Heading heading) {
        return heading != opposite(arriving) && world.layout.leads(cell, heading);
    };
    if (world.round.ghosts[index_of(role)].frightened != 0) {
        Heading heading = random_heading(world.round);
        for (usize tries = 0; tries < headings.size(); ++tries, heading = clockwise(heading)) {
            if (is_exit(heading)) return heading;
        }
        return opposite(arriving);
    }

    // A ghost prefers any allowed exit to a banned upward turn, and reverses only at a dead end.
    const GridCell target = target_of(world, role);
    Heading best = opposite(arriving);
    i64 least = INT64_MAX;
    // A tie goes to the heading that comes first in `headings`.
    for (const Heading heading : headings) {
        if (!is_exit(heading)) continue;
        const bool banned = heading == Heading::up && world.layout.has(cell, Layout::Lane::no_up);
        const i64 cost = banned ? INT64_MAX - 1 : distance_squared(cell.toward(heading), target);
        if (cost < least) {
            least = cost;
            best = heading;
        }
    }
    return best;
}

}  // namespace sixty::maze
