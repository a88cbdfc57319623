#include "draw.hpp"
#include "ghosts.hpp"

namespace sixty::maze {
namespace {

// The sprite is shifted right by one, because a cell's centre pixel is one left of its true middle.
void draw_at(SpriteList& sprites, Animation animation, u32 time, int x, int y) {
    sprites.add(animation, time, x + 1, y);
}

// A mover in a tunnel's mouth is drawn at both ends, so the part that has gone in shows at the
// other.
void draw_mover(const ConstWorld& world, SpriteList& sprites, Animation animation, u32 time,
                const GridMover& mover) {
    draw_at(sprites, animation, time, mover.x, mover.y);
    const Layout::Lane& lane = world.layout.lane(mover.cell());
    if (lane.partner == 0) return;
    const GridCell here = mover.cell().toward(static_cast<Heading>(lane.outward));
    const GridCell there = cell_numbered(lane.partner - 1U);
    draw_at(sprites, animation, time, mover.x + (there.column - here.column) * GridCell::size,
            mover.y + (there.row - here.row) * GridCell::size);
}

void draw_hero(const ConstWorld& world, SpriteList& sprites) {
    const Round& round = world.round;
    const GridMover& mover = round.hero.mover;
    const int dying_for = world.memory.mode_frames - world.tuning.death_pause_frames;
    if (round.freeze_frames > 0) {
        draw_at(sprites, Animation::ghost_score, round.ghost_chain - 1U, mover.x, mover.y);
    } else if (world.memory.mode != Mode::dying || dying_for < 0) {
        const Animation up = round.fright_frames > 0 ? Animation::puffed_up : Animation::hero_up;
        draw_mover(world, sprites, facing(up, mover.heading), round.hero.stride, mover);
    } else {
        draw_at(sprites, Animation::hero_death, dying_for, mover.x, mover.y);
    }
}

void draw_ghosts(const ConstWorld& world, SpriteList& sprites) {
    const Round& round = world.round;
    for (usize index = 0; index < ghost_count; ++index) {
        const Ghost& ghost = round.ghosts[index];
        if (round.freeze_frames > 0 && index == round.eaten_ghost) continue;
        // A roaming ghost looks in the direction of its coming turn.
        Animation animation = ghost_animation(
            index, ghost.state == Ghost::State::roaming ? ghost.turn : ghost.mover.heading);
        if (ghost.frightened != 0)
            animation = fright_is_flashing(world) ? Animation::flashing : Animation::frightened;
        if (ghost.is_eaten()) animation = facing(Animation::eyes_up, ghost.mover.heading);
        draw_mover(world, sprites, animation, round.clock, ghost.mover);
    }
}

}  // namespace

void draw_actors(const ConstWorld& world, SpriteList& sprites) {
    const Memory& memory = world.memory;
    if (memory.mode == Mode::game_over) return;
    draw_hero(world, sprites);
    sprites.pin();
    if (memory.mode == Mode::cleared ||
        (memory.mode == Mode::dying && memory.mode_frames >= world.tuning.death_pause_frames))
        return;
    draw_ghosts(world, sprites);
    const Position bonus = world.layout.bonus;
    if (world.round.bonus_frames > 0)
        draw_at(sprites, Animation::bonus, world.settings.bonus, bonus.x, bonus.y);
    if (world.round.bonus_score_frames > 0)
        draw_at(sprites, Animation::bonus_score, world.settings.bonus, bonus.x, bonus.y);
}

}  // namespace sixty::maze
