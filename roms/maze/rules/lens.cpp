#include "lens.hpp"

#include "world.hpp"

namespace sixty::maze {
namespace {

Box box_of_cell(GridCell cell) {
    const int left = cell.column * GridCell::size;
    const int top = cell.row * GridCell::size;
    return {left, top, left + GridCell::size, top + GridCell::size};
}

}  // namespace

Whereabouts locate(const Rules& rules, const Ram& ram) {
    const auto& memory = ram.as<Memory>();
    if (memory.mode == Mode::title) return {};
    return {.level = static_cast<int>((memory.level - 1U) % rules.levels.size()) + 1,
            .x = memory.round.hero.mover.x,
            .y = memory.round.hero.mover.y,
            .dying = memory.mode == Mode::dying};
}

// Two meet when they are in one cell, so cells are the hitboxes.
std::vector<Outline> outline(const Rules& rules, const Ram& ram) {
    const Sight sight(rules, ram.as<Memory>());
    std::vector<Outline> outlines;
    if (sight.memory.mode == Mode::title) return outlines;

    for (const Heading heading : headings) {
        outlines.push_back({box_of_cell(sight.layout.beyond(sight.hero_cell(), heading)),
                            sight.layout.leads(sight.hero_cell(), heading)
                                ? Outline::Kind::open_probe
                                : Outline::Kind::blocked_probe});
    }
    outlines.push_back({box_of_cell(sight.hero_cell()), Outline::Kind::hero});
    for (const Ghost& ghost : sight.round.ghosts) {
        const bool harmless = ghost.frightened != 0 || ghost.is_eaten();
        outlines.push_back({box_of_cell(ghost.mover.cell()),
                            harmless ? Outline::Kind::other : Outline::Kind::danger});
    }
    return outlines;
}

}  // namespace sixty::maze
