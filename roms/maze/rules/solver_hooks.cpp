#include "solver_hooks.hpp"

#include "world.hpp"

namespace sixty::maze {
namespace {

// Each uneaten dot adds this distance. It exceeds the gap between most dots, so eating one nearly
// always improves the Evaluation.
constexpr u32 distance_for_a_dot = 64;
constexpr int number_bits = 16;

}  // namespace

// For each cell, the survey lists every dot, nearest first. An entry holds the dot's distance in
// cells in its high 16 bits, and its cell number in the low 16.
Survey survey(const Rules& rules, const Memory& memory) {
    const ConstWorld world(rules, memory);
    Survey nearest;
    for (usize origin = 0; origin < cell_count; ++origin) {
        const auto steps = world.layout.steps_from(cell_numbered(origin));
        const auto first = std::ssize(nearest);
        for (u32 cell = 0; cell < cell_count; ++cell) {
            if (world.memory.map[cell] >= Tile::dot)
                nearest.push_back(u32{steps[cell]} << number_bits | cell);
        }
        std::sort(nearest.begin() + first, nearest.end());
    }
    return nearest;
}

Evaluation evaluate(const Rules& /*rules*/, const Survey& survey, const Memory& memory) {
    const GridMover& hero = memory.round.hero.mover;
    Evaluation evaluation{.distance = memory.dots_left * distance_for_a_dot,
                          .x = hero.x,
                          .y = hero.y,
                          .stage = memory.dots_left};
    const usize dots = survey.size() / cell_count;
    for (const u32 entry : std::span(survey).subspan(number_of(hero.cell()) * dots, dots)) {
        if (memory.map[entry % (1 << number_bits)] < Tile::dot) continue;
        evaluation.distance += (entry >> number_bits) * GridCell::size;
        break;
    }
    if (memory.round.freeze_frames > 0) evaluation.verdict = Evaluation::Verdict::waiting;
    if (memory.mode == Mode::dying) evaluation.verdict = Evaluation::Verdict::failed;
    if (memory.mode == Mode::cleared) evaluation.verdict = Evaluation::Verdict::won;
    return evaluation;
}

void make_key(const Rules& /*rules*/, const Memory& memory, int frames, StateKey& key) {
    const Hero& hero = memory.round.hero;
    const int grain = std::clamp(frames / 2, 1, 4);
    key.add(hero.mover.x / grain, hero.mover.y / grain, hero.mover.heading, memory.dots_left);
    for (const Ghost& ghost : memory.round.ghosts)
        key.add(ghost.mover.x / 16, ghost.mover.y / 16, ghost.state, ghost.frightened);
}

}  // namespace sixty::maze
