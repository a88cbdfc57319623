#include "lab_hooks.hpp"

#include "world.hpp"

namespace sixty::maze {
namespace {

Box box_of_cell(GridCell cell) {
    const int left = cell.column * GridCell::size;
    const int top = cell.row * GridCell::size;
    return {left, top, left + GridCell::size, top + GridCell::size};
}

}  // namespace

HeroLocation locate(const Rules& rules, const Memory& memory) {
    if (memory.mode == Mode::title) return {};
    return {.level = static_cast<int>((memory.level - 1U) % rules.levels.size()) + 1,
            .x = memory.round.hero.mover.x,
            .y = memory.round.hero.mover.y,
            .dying = memory.mode == Mode::dying};
}

// The hero and a ghost collide when they share a cell, so their hitboxes are whole cells.
std::vector<Hitbox> list_hitboxes(const Rules& rules, const Memory& memory) {
    const ConstWorld world(rules, memory);
    std::vector<Hitbox> boxes;
    if (world.memory.mode == Mode::title) return boxes;

    for (const Heading heading : headings) {
        boxes.push_back({box_of_cell(world.layout.beyond(world.hero_cell(), heading)),
                         world.layout.leads(world.hero_cell(), heading)
                             ? Hitbox::Kind::open_probe
                             : Hitbox::Kind::blocked_probe});
    }
    boxes.push_back({box_of_cell(world.hero_cell()), Hitbox::Kind::hero});
    for (const Ghost& ghost : world.round.ghosts) {
        const bool harmless = ghost.frightened != 0 || ghost.is_eaten();
        boxes.push_back({box_of_cell(ghost.mover.cell()),
                         harmless ? Hitbox::Kind::other : Hitbox::Kind::danger});
    }
    return boxes;
}

}  // namespace sixty::maze
