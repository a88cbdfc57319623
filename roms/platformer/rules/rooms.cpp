#include "rooms.hpp"

#include "enemies/enemies.hpp"
#include "hero.hpp"
#include "lamps.hpp"

namespace sixty::platformer {
namespace {

// The hero sinks this far into a pipe, which hides her even when she is big.
constexpr int pipe_depth = 2 * tile_size;

void place_camera(LevelState& state, int x) {
    state.camera_x = static_cast<u16>(
        std::max<int>(std::min(x, state.room_right - screen_width), state.room_left));
}

[[gnu::cold, gnu::noinline]] void come_out(World& world) {
    const ObjectRecord* const entrance =
        world.object(std::exchange(world.hero.pipe, 0), Object::pipe);
    if (entrance == nullptr) return;
    const usize target = entrance->properties.as<PipeLink>().to;
    if (const ObjectRecord* const exit = world.object(target, Object::exit)) {
        arrive_at(world, body_at(*exit));
    } else if (const ObjectRecord* const pipe = world.object(target, Object::pipe)) {
        arrive_at(world, body_at(*pipe));
        world.hero.body.y += pixels(pipe_depth);
        world.hero.pipe_frames = static_cast<i16>(-world.tuning.hero.pipe_frames);
        world.play(Sound::pipe);
    }
    spawn_enemies(world);
}

}  // namespace

Box room_around(const LevelMap& map, int x, int y) {
    Box room = box_of(map);
    y = std::clamp(y, 0, room.bottom - 1);
    const auto narrow = [](int& low, int& high, int point, int edge) {
        if (edge <= point) low = std::max(low, edge);
        if (edge > point) high = std::min(high, edge);
    };
    for (const ObjectRecord& object : map.objects) {
        if (class_of(object) != Object::room) continue;
        const Box box = box_of(object);
        // In a map one screen tall, a room's height does not matter.
        const bool flat = box_of(map).bottom <= screen_height;
        if (flat || (y >= box.top && y < box.bottom)) {
            for (const int edge : {box.left, box.right}) narrow(room.left, room.right, x, edge);
        }
        if (!flat && x >= box.left && x < box.right) {
            for (const int edge : {box.top, box.bottom}) narrow(room.top, room.bottom, y, edge);
        }
    }
    return room;
}

bool is_in_room(const World& world, const Box& box) {
    const int foot = std::clamp(box.bottom - 1, 0, box_of(world.map).bottom - 1);
    return foot >= world.state.room_top && foot <= world.state.room_bottom;
}

[[gnu::cold, gnu::noinline]] void arrive_at(World& world, const Body& place,
                                            std::optional<Camera> camera) {
    LevelState& state = world.state;
    dismiss_enemies(world);
    state.items = {};
    state.sparks = {};
    state.shots = {};
    state.particles = {};
    world.hero.body = place;
    const Box room = room_around(world.map, world.hero_x(), world.hero_y() - 1);
    state.room_left = saturate<u16>(room.left);
    state.room_right = saturate<u16>(room.right);
    state.room_top = saturate<u16>(room.top);
    state.room_bottom = saturate<u16>(room.bottom - 1);
    world.note_room();
    place_camera(state, camera ? camera->x : world.hero_x() - world.tuning.camera.match_from);
    state.camera.cut_to(world.tuning.vertical_camera, world.hero_y(), room);
    if (camera) state.camera.y = saturate<u16>(camera->within(room).y);
    state.camera_start = state.camera_x;
    gather_lights(world);
}

void follow_hero(World& world, int step) {
    LevelState& state = world.state;
    const bool two_way = world.settings.camera == CameraRule::both;
    place_camera(state,
                 state.camera_x + camera_step(world.tuning.camera, world.hero_x() - state.camera_x,
                                              step, two_way));
    if (!world.room_is_tall()) return;
    state.camera.follow(world.tuning.vertical_camera, world.hero_y(), world.hero.flight.grounded(),
                        world.room());
}

[[gnu::noinline]] void try_pipe(World& world) {
    Hero& hero = world.hero;
    const Box box = world.hero_box();
    each_object_between(
        world.map.objects, box.left - screen_width, box.left + 1,
        [&](usize index, const ObjectRecord& object) {
            const Box mouth = box_of(object);
            if (class_of(object) != Object::pipe || object.properties.as<PipeLink>().to == 0)
                return;
            if (box.bottom != mouth.bottom || box.right > mouth.right) return;
            hero.body = body_at(object);
            hero.runner.stop();
            hero.crouching = 0;
            hero.pipe = static_cast<u16>(index + 1);
            hero.pipe_frames = static_cast<i16>(world.tuning.hero.pipe_frames);
            set_pose(hero, Pose::idle);
            world.play(Sound::pipe);
        });
}

[[gnu::cold, gnu::noinline]] void travel_through_pipe(World& world) {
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
