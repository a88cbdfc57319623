#include "rooms.hpp"

#include "enemies/enemies.hpp"
#include "hero.hpp"

namespace sixty::platformer {
namespace {

// The hero sinks this far into a pipe, which hides her even when she is big.
constexpr int pipe_depth = 2 * tile_size;

auto column_source(const World& world) {
    return [&world](int column) { return Changes::load(world.state.changed, world.map, column); };
}

void place_camera(LevelState& state, int x) {
    state.camera_x = static_cast<u16>(
        std::max<int>(std::min(x, state.room_right - screen_width), state.room_left));
}

void come_out(World& world) {
    const ObjectRecord* const entrance =
        world.object(std::exchange(world.hero.pipe, 0), Object::pipe);
    if (entrance == nullptr) return;
    const usize target = entrance->properties.as<PipeLink>().to;
    if (const ObjectRecord* const exit = world.object(target, Object::exit)) {
        arrive_at(world, feet_of(*exit));
    } else if (const ObjectRecord* const pipe = world.object(target, Object::pipe)) {
        arrive_at(world, {feet_of(*pipe).x, feet_of(*pipe).y + pixels(pipe_depth)});
        world.hero.pipe_frames = static_cast<i16>(-world.tuning.hero.pipe_frames);
        world.play(Sound::pipe);
    }
    spawn_enemies(world);
}

}  // namespace

Box room_around(const LevelMap& map, int x) {
    Box room{0, 0, map.columns * tile_size, screen_height};
    for (const ObjectRecord& object : map.objects) {
        if (class_of(object) != Object::room) continue;
        for (const int edge : {box_of(object).left, box_of(object).right}) {
            if (edge <= x) room.left = std::max(room.left, edge);
            if (edge > x) room.right = std::min(room.right, edge);
        }
    }
    return room;
}

void arrive_at(World& world, const Body& place, std::optional<int> camera_x) {
    LevelState& state = world.state;
    dismiss_enemies(world);
    state.items = {};
    state.sparks = {};
    state.shots = {};
    state.particles = {};
    world.hero.body = place;
    const Box room = room_around(world.map, world.hero_x());
    state.room_left = saturate<u16>(room.left);
    state.room_right = saturate<u16>(room.right);
    place_camera(state, camera_x.value_or(world.hero_x() - world.tuning.camera.match_from));
    state.camera_start = state.camera_x;
    state.map.fill(state.camera_x, column_source(world));
}

void follow_hero(World& world, int step) {
    LevelState& state = world.state;
    const bool two_way = world.settings.camera == CameraRule::both;
    place_camera(state,
                 state.camera_x + camera_step(world.tuning.camera, world.hero_x() - state.camera_x,
                                              step, two_way));
    state.map.follow(state.camera_x, column_source(world));
}

void try_pipe(World& world) {
    Hero& hero = world.hero;
    const Box box = hero.body.box(world.hero_size());
    each_object_between(
        world.map.objects, box.left - screen_width, box.left + 1,
        [&](usize index, const ObjectRecord& object) {
            const Box mouth = box_of(object);
            if (class_of(object) != Object::pipe || object.properties.as<PipeLink>().to == 0)
                return;
            if (box.bottom != mouth.bottom || box.right > mouth.right) return;
            hero.body = feet_of(object);
            hero.runner.stop();
            hero.crouching = 0;
            hero.pipe = static_cast<u16>(index + 1);
            hero.pipe_frames = static_cast<i16>(world.tuning.hero.pipe_frames);
            set_pose(hero, Pose::idle);
            world.play(Sound::pipe);
        });
}

void travel_through_pipe(World& world) {
    Hero& hero = world.hero;
    const int direction = sign(hero.pipe_frames);
    const auto depth = [&] {
        return magnitude(hero.pipe_frames) * pipe_depth / world.tuning.hero.pipe_frames;
    };
    const int before = depth();
    hero.pipe_frames = static_cast<i16>(hero.pipe_frames - direction);
    hero.body.y += pixels(direction * (before - depth()));
    if (hero.pipe_frames == 0 && direction > 0) come_out(world);
}

}  // namespace sixty::platformer
