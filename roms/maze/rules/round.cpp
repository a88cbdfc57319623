#include "round.hpp"

#include "eating.hpp"
#include "ghosts.hpp"
#include "pen.hpp"

namespace sixty::maze {
namespace {

using GhostCells = std::array<GridCell, ghost_count>;

void place_actors(World& world) {
    const Position start = world.layout.start;
    const Heading heading =
        world.layout.leads(start.cell(), Heading::left) ? Heading::left : Heading::right;
    world.round.hero.mover = {saturate<i16>(start.x), saturate<i16>(start.y), 0, heading};
    place_ghosts(world);
}

void move_hero(World& world) {
    Hero& hero = world.round.hero;
    hero.turns.steer(hero.mover, world.layout);
    if (hero.stall_frames > 0) {
        --hero.stall_frames;
        return;
    }
    const int percent = world.round.fright_frames > 0 ? world.settings.hero_fright_speed
                                                      : world.settings.hero_speed;
    for (int steps = hero.mover.earn_steps(world.speed(percent)); steps > 0; --steps) {
        if (hero.turns.step(hero.mover, world.layout)) ++hero.stride;
        // Dots are checked after every step, since a hero who cuts a corner may be in a cell for
        // only one step.
        const Tile tile = world.memory.map[number_of(world.hero_cell())];
        if (tile == Tile::dot) eat(world, Food::dot);
        if (tile == Tile::power) eat(world, Food::power);
    }
}

void run_bonus(World& world) {
    Round& round = world.round;
    if (round.bonus_score_frames > 0) --round.bonus_score_frames;
    if (round.bonus_frames > 0 && --round.bonus_frames > 0 &&
        world.hero_cell() == world.layout.bonus.cell())
        eat(world, Food::bonus);
}

// Returns whether a ghost has caught the hero.
bool meet_ghosts(World& world, GridCell hero_before, const GhostCells& ghosts_before) {
    Round& round = world.round;
    for (usize index = 0; index < ghost_count; ++index) {
        const Ghost& ghost = round.ghosts[index];
        const bool swapped =
            ghost.mover.cell() == hero_before && ghosts_before[index] == world.hero_cell();
        const bool met = ghost.mover.cell() == world.hero_cell() ||
                         (swapped && world.tuning.pass_through_quirk == 0);
        if (!met || ghost.is_eaten()) continue;
        if (ghost.frightened == 0) return true;
        round.eaten_ghost = static_cast<u8>(index);
        eat(world, Food::ghost);
    }
    return false;
}

void play_siren(World& world) {
    const Round& round = world.round;
    const int thirds_eaten =
        3 * (world.layout.dots - world.memory.dots_left) / (world.layout.dots + 1);
    auto song = static_cast<Song>(index_of(Song::siren_1) + std::clamp(thirds_eaten, 0, 2));
    if (round.fright_frames > 0) song = Song::fright;
    if (std::any_of(round.ghosts.begin(), round.ghosts.end(),
                    [](const Ghost& ghost) { return ghost.is_eaten(); }))
        song = Song::eyes;
    if (world.memory.system.sound.song != index_of(song) + 1) world.memory.system.play_song(song);
}

}  // namespace

void begin_level(const Rules& rules, Memory& memory) {
    World world(rules, memory);
    const LevelMap map = rules.map(world.maze);
    for (usize number = 0; number < cell_count; ++number) {
        memory.map[number] =
            static_cast<Tile>(map.kind(cell_numbered(number).column, cell_numbered(number).row));
    }
    memory.dots_left = world.layout.dots;
    memory.round = {};
    place_actors(world);
}

void rebuild_level(const Rules& rules, Memory& memory) {
    const Hero hero = memory.round.hero;
    begin_level(rules, memory);
    const Layout& layout = World(rules, memory).layout;
    const auto steps = layout.steps_from(layout.start.cell());
    const GridCell was = hero.mover.cell();
    int least = INT32_MAX;
    for (usize number = 0; number < cell_count; ++number) {
        const GridCell cell = cell_numbered(number);
        const int distance = magnitude(cell.column - was.column) + magnitude(cell.row - was.row);
        if (steps[number] == Layout::unreachable || distance >= least) continue;
        least = distance;
        memory.round.hero = hero;
        if (distance == 0) break;
        memory.round.hero.mover.x = static_cast<i16>(cell.centre_x());
        memory.round.hero.mover.y = static_cast<i16>(cell.centre_y());
    }
}

void begin_round_after_death(World& world) {
    world.round = {
        .shared_counting = 1, .boosts_wait = 1, .hero = {}, .ghosts = world.round.ghosts};
    place_actors(world);
}

Mode play_round(World& world, Pad held, Pad pressed) {
    Round& round = world.round;
    round.hero.turns.read(held, pressed, round.hero.mover.heading);
    if (round.freeze_frames > 0) {
        --round.freeze_frames;
        return Mode::playing;
    }

    ++round.clock;
    const GridCell hero_before = world.hero_cell();
    GhostCells ghosts_before;
    for (usize index = 0; index < ghost_count; ++index)
        ghosts_before[index] = round.ghosts[index].mover.cell();

    run_mode_clock(world);
    count_hunger(world);
    run_bonus(world);
    move_hero(world);
    if (world.memory.dots_left == 0) return Mode::cleared;
    release_by_dots(world);
    move_ghosts(world);
    if (meet_ghosts(world, hero_before, ghosts_before)) return Mode::dying;
    play_siren(world);
    return Mode::playing;
}

}  // namespace sixty::maze
