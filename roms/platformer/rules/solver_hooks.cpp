#include "solver_hooks.hpp"

#include "enemies/boss.hpp"
#include "lamps.hpp"
#include "platforms.hpp"

namespace sixty::platformer {
namespace {

// The StateKey leaves out where enemies, items and platforms are if they are further than this from
// the hero, in px, since each would multiply the states. Bosses are always included.
constexpr int relevant_range = 72;
constexpr int widest_shaft = 5;
constexpr u32 distance_for_a_wound = 100;

PlatformDistances::Cell cell_at(int x, int y) {
    return {tile_at(x), tile_at(y - 1)};
}

void survey_tiles(const ConstWorld& world, int rise, PlatformDistances& distances) {
    const LevelMap& map = world.map;
    const auto placed = [&](int column, int row) {
        return static_cast<Tile>(map.kind(column, row));
    };
    // A cell that light changes is taken at its best: open if it ever is, and a floor if it ever
    // is.
    const auto tile = [&](int column, int row) {
        return behaviour_of(once_lit(placed(column, row)));
    };
    // A wall that can be opened or switched off counts as a way through, and as a floor too.
    const auto can_vanish = [&](int column, int row) {
        const Tile kind = placed(column, row);
        return kind == Tile::door || kind == Tile::crumbling || once_switched(kind) != kind ||
               kind == Tile::ghost || kind == Tile::shade || kind == Tile::frost;
    };
    const auto solid = [&](int column, int row) {
        return surface_of(tile(column, row)) == Surface::solid && !can_vanish(column, row);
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
        if (solid(column, row)) distances.block({column, row});
    });
    each_cell([&](int column, int row) {
        const Tile below = tile(column, row + 1);
        const Tile here = tile(column, row);
        const bool floor =
            (solid(column, row + 1) || below == Tile::ledge || below == Tile::ladder ||
             can_vanish(column, row + 1) || is_slope(surface_of(below))) &&
            placed(column, row) != Tile::spikes;
        const bool grip = world.settings.wall_jump != 0 &&
                          (in_shaft(column, row, 1) || in_shaft(column, row, -1));
        if (floor || grip || here == Tile::ladder || here == Tile::water ||
            here == Tile::lit_thermal)
            distances.add_foothold({column, row}, rise);
        if (below == Tile::spring)
            distances.add_foothold({column, row},
                                   world.jump(world.tuning.hero.spring_jump).height() / tile_size);
    });
}

void survey_object(const ConstWorld& world, usize index, int rise, PlatformDistances& distances) {
    const ObjectRecord& object = world.map.objects[index];
    const Box box = box_of(object);
    // The search heads for the usual exit, though a secret one also wins.
    if (class_of(object) == Object::goal && object.properties.as<GoalSettings>().leads_to == 0)
        distances.add_goal(box);
    if (class_of(object) == Object::gargoyle) {
        const PingPong& route = object.properties.as<FlyerRoute>().swing;
        for (int half = 0; half <= 2; ++half) {
            distances.add_foothold(
                cell_at(box.centre_x() + route.dx * half / 2, box.top + route.dy * half / 2), rise);
        }
    }
    if (class_of(object) == Object::room) {
        const bool flat = box_of(world.map).bottom <= screen_height;
        distances.add_fence(flat ? Box{box.left, 0, box.right, screen_height} : box);
    }
    if (class_of(object) == Object::platform) {
        constexpr int most_samples = 8192;
        const Platform platform(world, index + 1);
        const int period = platform.period();
        for (int time = 0; time < period; time += period / most_samples + 1) {
            const Box now = platform.at(time);
            distances.add_foothold(cell_at(now.centre_x(), now.top), rise);
        }
    }
    if (const usize to =
            class_of(object) == Object::pipe ? object.properties.as<PipeLink>().to : 0) {
        const Box target = box_of(pick(world.map.objects, to - 1));
        distances.add_link(cell_at(box.centre_x(), box.bottom),
                           cell_at(target.centre_x(), target.bottom));
    }
}

const Enemy* boss_in_play(const LevelState& state) {
    for (const Enemy& enemy : state.enemies) {
        if (is_boss(enemy.kind) && enemy.alive() && enemy.act != Act::asleep) return &enemy;
    }
    return nullptr;
}

// A boss that only light can daze must first be waited for, so each step of its pattern counts as
// progress, and so does a lit lamp. The whole wait is worth less than one stomp.
u32 wait_for_daze(const LevelState& state, const Enemy& boss) {
    constexpr std::array pattern = {Act::attacking, Act::winding_up, Act::burrowing, Act::hovering,
                                    Act::idle,      Act::rising,     Act::hurt};
    constexpr u32 step = 24;
    const auto steps_left =
        static_cast<u32>(std::find(pattern.begin(), pattern.end(), boss.act) - pattern.begin());
    const u32 steps =
        steps_left + (boss.chain == 0 ? 2 : 0) + (state.lights[0].radius == 0 ? 1 : 0);
    return distance_for_a_wound + (steps + 1) * step - std::min<u32>(boss.frames / 6, step - 1);
}

u32 distance_from(const LevelState& state, const Enemy& boss) {
    const u32 across = magnitude(boss.x() - state.hero.body.x.whole()) / 4;
    if (!is_night_boss(boss.kind)) return across;
    if (boss.act != Act::dazed) return wait_for_daze(state, boss);
    return across + std::max(state.hero.body.y.whole() - (boss.y() - 2 * tile_size), 0) / 4;
}

// Returns a bit for each lamp that lights the hero's surroundings. Lamps 8 apart share a bit.
u32 lamps_near(const LevelState& state, int x, int y) {
    u32 bits = 0;
    for (const Light& light : state.lights) {
        if (light.radius == 0) break;
        if (light.reaches(x, y, relevant_range)) bits |= 1U << light.lamp % 8;
    }
    return bits;
}

void add_light(const ConstWorld& world, StateKey& key) {
    each_lamp(world, true, [&](const Lamp& lamp) {
        const bool near = lamp.light().reaches(world.hero_x(), world.hero_y(), screen_width);
        if (near) key.add(lamp.slot, lamp.age / 24);
    });
    key.add(world.state.gloom.reach.whole() / 32, world.state.gloom.frames / 32);
}

// Taking a coin does not change where the hero can go. With coins in the key, each one would double
// the states.
void add_changes(const ConstWorld& world, StateKey& key) {
    world.state.changed.each_changed(world.map, [&](int column, int row) {
        const auto tile = static_cast<Tile>(world.map.kind(column, row));
        if (tile != Tile::coin && tile != Tile::coin_block && tile != Tile::life_block)
            key.add(column, row);
    });
}

}  // namespace

Survey survey(const Rules& rules, const Memory& memory) {
    const ConstWorld world(rules, memory);
    const int rise = world.hero_jump().height() / tile_size;
    PlatformDistances distances(world.map.columns, world.map.rows);
    survey_tiles(world, rise, distances);
    for (usize index = 0; index < world.map.objects.size(); ++index)
        survey_object(world, index, rise, distances);
    return distances.measure();
}

Evaluation evaluate(const Rules& rules, const Survey& survey, const Memory& memory) {
    using Verdict = Evaluation::Verdict;
    const LevelState& state = memory.state;
    const int feet = state.hero.body.y.whole();
    Evaluation evaluation{.x = state.hero.body.x.whole(), .y = feet - tile_size / 2};
    const LevelRecord& level = rules.level(memory.level - 1U);
    const int rows = rules.maps[level.map].rows;
    evaluation.distance = PlatformDistances::distance(survey, rows, evaluation.x, feet - 1);

    if (state.bosses > 0) {
        // The goal is shut while a boss lives, so progress is measured by damage to the boss and
        // distance from it.
        const Tuning& tuning = rules.tuning<Tuning>();
        const int most = std::max(tuning.bosses.health, tuning.night.boss_health);
        int health = state.bosses * most;
        if (const Enemy* const boss = boss_in_play(state)) {
            health -= most - health_of(tuning, boss->kind) + boss->wounds;
            evaluation.distance = distance_from(state, *boss);
            evaluation.stage = boss->act == Act::dazed ? 1U << 18 | 1 : 1;
        }
        evaluation.distance += screen_width + health * distance_for_a_wound;
        evaluation.stage += 2 * health;
    }

    // The stage's low 8 bits are the boss's health, and bit 18 is whether it is dazed.
    evaluation.stage += u32{state.keys} << 25 | u32{state.doors} << 19 |
                        (memory.power == Power::small ? 0U : 1U) << 17 |
                        (state.switched & 1U) << 16 |
                        lamps_near(state, evaluation.x, evaluation.y) << 8;
    // The hero cannot return to ground that a forward-only camera has passed. The top two bits tell
    // apart the states in which she has turned back to its edge.
    if (level.settings.as<LevelSettings>().camera == CameraRule::forward)
        evaluation.stage += std::clamp<u32>((evaluation.x - state.camera_x) / 32, 0, 2) << 30;

    if (state.freeze_frames > 0 || state.hero.pipe_frames != 0)
        evaluation.verdict = Verdict::waiting;
    if (memory.mode == Mode::dying) evaluation.verdict = Verdict::failed;
    if (memory.system.outcome == Outcome::won) evaluation.verdict = Verdict::won;
    return evaluation;
}

void make_key(const Rules& rules, const Memory& memory, int frames, StateKey& key) {
    const ConstWorld world(rules, memory);
    const Hero& hero = world.hero;
    const Pad held = world.memory.system.held();
    const int grain = std::clamp(frames / 2, 2, 4);
    const int x = world.hero_x();
    key.add(x / grain, world.hero_y() / grain, hero.runner.speed.raw() / (512 * grain),
            hero.flight.speed.raw() / (64 * grain), hero.flight.phase, held.has(Button::a),
            world.memory.power, hero.star_frames != 0, world.state.bosses);
    key.add(hero.stance, world.state.keys, world.state.doors, world.state.switched,
            world.state.regrow_frames / 32);
    add_changes(world, key);
    if (world.has(Feature::lamps) || world.state.gloom.object != 0) add_light(world, key);
    if (world.has(Feature::special_floors)) {
        for (const Crack& crack : world.state.cracks)
            key.add((crack.frames_left + frames - 1) / frames);
    }
    if (world.settings.air_dash != 0) {
        // Holding B only stops the next press from counting, so it matters only if that could dash.
        const bool could_dash = !hero.flight.grounded() && hero.dash.ready();
        key.add(could_dash && held.has(Button::b), hero.dash.spent, hero.dash.frames_left / frames);
    }
    if (world.settings.camera == CameraRule::forward) key.add(world.state.camera_x / 32);

    const Box near = Box{x, world.hero_y(), x, world.hero_y()}.grown(relevant_range);
    for (const Thing& item : world.state.items) {
        if (item.kind == Thing::Kind::none || item.kind == Thing::Kind::heart) continue;
        key.add(item.kind);
        if (near.contains(item.body.x.whole(), item.body.y.whole()))
            key.add(item.body.x.whole() / 16, item.body.y.whole() / 16);
    }
    for (const Enemy& enemy : world.state.enemies) {
        if (!enemy.alive() || (!near.contains(enemy.x(), enemy.y()) && !is_boss(enemy.kind)))
            continue;
        // These states have no timer, so the time spent in them is left out of the key.
        const bool timeless = enemy.act == Act::walking || enemy.act == Act::rolling ||
                              enemy.act == Act::asleep || enemy.kind == Object::flyer ||
                              (enemy.act >= Act::waiting && enemy.act <= Act::fleeing);
        key.add(enemy.x() / 8, enemy.y() / 8, enemy.act, enemy.facing, enemy.wounds,
                timeless ? 0 : enemy.frames / 16);
        if (is_night_boss(enemy.kind)) key.add(enemy.chain % 4);
    }
    // She may have to wait for a lift that is far above or below her.
    const Box shaft{near.left, world.hero_y() - screen_height, near.right,
                    world.hero_y() + screen_height};
    each_platform_near(world, shaft, [&](const Platform& platform) {
        key.add(platform.time() % platform.period() / 16);
    });
}

}  // namespace sixty::platformer
