#include "guide.hpp"

#include "platforms.hpp"
#include "sixty/core/kit/route_field.hpp"

namespace sixty::platformer {
namespace {

// How far away an enemy or a platform still makes one moment differ from the next.
constexpr int relevant_range = 72;
constexpr int widest_shaft = 5;
constexpr u32 distance_for_a_wound = 100;

RouteField::Cell cell_at(int x, int y) {
    return {tile_at(x), tile_at(y - 1)};
}

void survey_tiles(const Sight& sight, int rise, RouteField& field) {
    const LevelMap& map = sight.map;
    const auto tile = [&](int column, int row) { return static_cast<Tile>(map.kind(column, row)); };
    const auto solid = [&](int column, int row) {
        return surface_of(tile(column, row)) == Surface::solid;
    };
    const auto in_shaft = [&](int column, int row, int side) {
        bool opposite = false;
        for (int across = 1; across <= widest_shaft; ++across)
            opposite = opposite || solid(column - side * across, row);
        return opposite && solid(column + side, row);
    };
    const auto each_cell = [&](auto visit) {
        for (int cell = 0; cell < map.columns * map.rows; ++cell)
            visit(cell / map.rows, cell % map.rows);
    };
    each_cell([&](int column, int row) {
        if (solid(column, row)) field.block({column, row});
    });
    each_cell([&](int column, int row) {
        const Tile below = tile(column, row + 1);
        const bool floor =
            (solid(column, row + 1) || below == Tile::ledge) && tile(column, row) != Tile::spikes;
        const bool grip = sight.settings.wall_jump != 0 &&
                          (in_shaft(column, row, 1) || in_shaft(column, row, -1));
        if (floor || grip) field.add_foothold({column, row}, rise);
        if (below == Tile::spring)
            field.add_foothold({column, row},
                               sight.jump(sight.tuning.hero.spring_jump).height() / tile_size);
    });
}

void survey_object(const Sight& sight, const ObjectRecord& object, int rise, RouteField& field) {
    const Box box = box_of(object);
    if (class_of(object) == Object::goal) field.add_goal(box);
    if (class_of(object) == Object::room) {
        field.add_barrier(tile_at(box.left));
        field.add_barrier(tile_at(box.right));
    }
    if (class_of(object) == Object::platform) {
        for (int time = 0; time < object.properties.as<Shuttle>().period; ++time) {
            const Box now = platform_at(object, time);
            field.add_foothold(cell_at(now.centre_x(), now.top), rise);
        }
    }
    if (const usize to =
            class_of(object) == Object::pipe ? object.properties.as<PipeLink>().to : 0) {
        const Box target = box_of(pick(sight.map.objects, to - 1));
        field.add_link(cell_at(box.centre_x(), box.bottom),
                       cell_at(target.centre_x(), target.bottom));
    }
}

const Enemy* boss_in_play(const Stage& stage) {
    for (const Enemy& enemy : stage.enemies) {
        if (is_boss(enemy.kind) && enemy.alive() && enemy.act != Act::asleep) return &enemy;
    }
    return nullptr;
}

}  // namespace

Survey survey(const Rules& rules, const Ram& ram) {
    const Sight sight(rules, ram.as<Memory>());
    const int rise = sight.hero_jump().height() / tile_size;
    RouteField field(sight.map.columns, TileRing::rows);
    survey_tiles(sight, rise, field);
    for (const ObjectRecord& object : sight.map.objects) survey_object(sight, object, rise, field);
    return field.measure();
}

Standing stand(const Rules& rules, const Survey& survey, const Ram& ram) {
    using Verdict = Standing::Verdict;
    const auto& memory = ram.as<Memory>();
    const Stage& stage = memory.stage;
    const int feet = stage.hero.body.y.whole();
    Standing standing{.x = stage.hero.body.x.whole(), .y = feet - tile_size / 2};
    standing.distance = RouteField::distance(survey, TileRing::rows, standing.x, feet - 1);

    if (stage.bosses > 0) {
        // While a boss stands, the way to the goal is through it.
        int health = stage.bosses * rules.tuning<Tuning>().bosses.health;
        if (const Enemy* const boss = boss_in_play(stage)) {
            health -= boss->wounds;
            standing.distance = magnitude(boss->x() - standing.x) / 4;
            standing.stage = 1;
        }
        standing.distance += screen_width + health * distance_for_a_wound;
        standing.stage += 2 * health;
    }

    if (stage.freeze_frames > 0 || stage.hero.pipe_frames != 0) standing.verdict = Verdict::waiting;
    if (memory.mode == Mode::dying) standing.verdict = Verdict::failed;
    if (memory.system.outcome == Outcome::won) standing.verdict = Verdict::won;
    return standing;
}

void liken(const Rules& rules, const Ram& ram, int frames, Likeness& likeness) {
    const Sight sight(rules, ram.as<Memory>());
    const Hero& hero = sight.hero;
    const Pad held = sight.memory.system.held();
    const int grain = std::clamp(frames / 2, 2, 4);
    const int x = sight.hero_x();
    likeness.add(x / grain, sight.hero_y() / grain, hero.runner.speed.raw() / (512 * grain),
                 hero.flight.speed.raw() / (64 * grain), hero.flight.phase, held.has(Button::a),
                 sight.memory.power, sight.stage.bosses);
    if (sight.settings.air_dash != 0)
        likeness.add(held.has(Button::b), hero.dash.spent, hero.dash.frames_left / frames);
    if (sight.settings.camera == CameraRule::forward) likeness.add(sight.stage.camera_x / 32);

    for (const Enemy& enemy : sight.stage.enemies) {
        if (!enemy.alive() || (magnitude(enemy.x() - x) > relevant_range && !is_boss(enemy.kind)))
            continue;
        // Only these acts have no end, so that their age means nothing.
        const bool timeless = enemy.act == Act::walking || enemy.act == Act::rolling ||
                              enemy.act == Act::asleep || enemy.kind == Object::flyer;
        likeness.add(enemy.x() / 8, enemy.y() / 8, enemy.act, enemy.facing, enemy.wounds,
                     timeless ? 0 : enemy.frames / 16);
    }
    each_platform_near(
        sight.map, x - relevant_range, x + relevant_range,
        [&](usize, const ObjectRecord& platform) {
            likeness.add(platform.properties.as<Shuttle>().moment(sight.stage.clock) / 16);
        });
}

}  // namespace sixty::platformer
