#include "guide.hpp"

#include "world.hpp"

namespace sixty::maze {
namespace {

// More than the way between most dots, so that eating one is nearly always a gain.
constexpr u32 distance_for_a_dot = 64;
constexpr int number_bits = 16;

}  // namespace

// For each cell in turn, every dot from the nearest on: its steps away, above its cell's number.
Survey survey(const Rules& rules, const Ram& ram) {
    const Sight sight(rules, ram.as<Memory>());
    Survey nearest;
    for (usize origin = 0; origin < cell_count; ++origin) {
        const auto steps = sight.layout.steps_from(cell_numbered(origin));
        const auto first = std::ssize(nearest);
        for (u32 cell = 0; cell < cell_count; ++cell) {
            if (sight.memory.map[cell] >= Tile::dot)
                nearest.push_back(u32{steps[cell]} << number_bits | cell);
        }
        std::sort(nearest.begin() + first, nearest.end());
    }
    return nearest;
}

Standing stand(const Rules& /*rules*/, const Survey& survey, const Ram& ram) {
    const auto& memory = ram.as<Memory>();
    const GridMover& hero = memory.round.hero.mover;
    Standing standing{.distance = memory.dots_left * distance_for_a_dot,
                      .x = hero.x,
                      .y = hero.y,
                      .stage = memory.dots_left};
    const usize dots = survey.size() / cell_count;
    for (const u32 entry : std::span(survey).subspan(number_of(hero.cell()) * dots, dots)) {
        if (memory.map[entry % (1 << number_bits)] < Tile::dot) continue;
        standing.distance += (entry >> number_bits) * GridCell::size;
        break;
    }
    if (memory.round.freeze_frames > 0) standing.verdict = Standing::Verdict::waiting;
    if (memory.mode == Mode::dying) standing.verdict = Standing::Verdict::failed;
    if (memory.mode == Mode::cleared) standing.verdict = Standing::Verdict::won;
    return standing;
}

void liken(const Rules& /*rules*/, const Ram& ram, int frames, Likeness& likeness) {
    const auto& memory = ram.as<Memory>();
    const Hero& hero = memory.round.hero;
    const int grain = std::clamp(frames / 2, 1, 4);
    likeness.add(hero.mover.x / grain, hero.mover.y / grain, hero.mover.heading, memory.dots_left);
    for (const Ghost& ghost : memory.round.ghosts)
        likeness.add(ghost.mover.x / 16, ghost.mover.y / 16, ghost.state, ghost.frightened);
}

}  // namespace sixty::maze
