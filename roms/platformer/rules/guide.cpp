#include "sixty/roms/platformer/rules/guide.hpp"

#include "sixty/core/kit/route_field.hpp"
#include "sixty/roms/platformer/rules/world.hpp"

namespace sixty::platformer {

Survey survey(const Rules& rules, const Ram& ram) {
    Memory memory = ram.as<Memory>();
    const World world(rules, memory);
    const LevelMap& map = world.map;
    const auto solid = [&](int column, int row) {
        return static_cast<Tile>(map.kind(column, row)) == Tile::solid;
    };
    RouteField field(map.columns, TileRing::rows);
    for (int cell = 0; cell < map.columns * map.rows; ++cell) {
        if (solid(cell / map.rows, cell % map.rows))
            field.block({cell / map.rows, cell % map.rows});
    }
    for (int cell = 0; cell < map.columns * map.rows; ++cell) {
        if (solid(cell / map.rows, cell % map.rows + 1))
            field.add_foothold({cell / map.rows, cell % map.rows},
                               world.hero_jump().height() / tile_size);
    }
    for (const ObjectRecord& object : map.objects) {
        if (is(object, Object::goal)) field.add_goal(box_of(object));
    }
    return field.measure();
}

Standing stand(const Rules& /*rules*/, const Survey& survey, const Ram& ram) {
    const auto& memory = ram.as<Memory>();
    Standing standing{.x = memory.hero.body.x.whole(),
                      .y = memory.hero.body.y.whole() - tile_size / 2};
    standing.distance =
        RouteField::distance(survey, TileRing::rows, standing.x, memory.hero.body.y.whole() - 1);
    if (standing.y > screen_height) standing.verdict = Standing::Verdict::failed;
    if (memory.levels_cleared > 0) standing.verdict = Standing::Verdict::won;
    return standing;
}

void liken(const Rules& /*rules*/, const Ram& ram, int frames, Likeness& likeness) {
    const auto& memory = ram.as<Memory>();
    const Hero& hero = memory.hero;
    const int grain = std::clamp(frames / 2, 2, 4);
    likeness.add(hero.body.x.whole() / grain, hero.body.y.whole() / grain,
                 hero.runner.speed.raw() / (512 * grain), hero.flight.speed.raw() / (64 * grain),
                 hero.flight.phase, memory.system.held().has(Button::a));
}

}  // namespace sixty::platformer
