#include "fixtures.hpp"

#include "enemies/enemies.hpp"
#include "lamps.hpp"
#include "records.hpp"
#include "rewards.hpp"
#include "rooms.hpp"
#include "things.hpp"

namespace sixty::platformer {
namespace {

// In a room that scrolls up and down, a checkpoint counts this far above itself, so a jump over it
// does not miss it.
constexpr int checkpoint_reach = 4 * tile_size;

[[gnu::cold, gnu::noinline]] void reach_goal(World& world, usize number) {
    Hero& hero = world.hero;
    world.state.lit_goal = static_cast<u16>(number);
    world.memory.mode = Mode::cleared;
    world.memory.mode_frames = 0;
    world.memory.system.play_song(Song::clear);
    hero.runner.stop();
    hero.dash = {};
    hero.star_frames = 0;
    hero.safe_frames = 0;
    world.state.sparks = {};
    world.state.shots = {};
    // Lighting the goal's lamp removes every enemy in a puff of smoke.
    for (const Enemy& enemy : world.state.enemies) {
        if (enemy.act != Act::none) spawn_particle(world, Particle::Kind::puff, enemy.body);
    }
    dismiss_enemies(world);
}

// In a room one screen tall, a checkpoint counts at any height.
bool passes_checkpoint(const World& world, const Box& hero, const Box& box) {
    return is_in_room(world, box) &&
           (!world.room_is_tall() ||
            (hero.top < box.bottom && hero.bottom > box.top - checkpoint_reach));
}

// A goal that reaches the top of the room cannot be jumped over.
bool touches_goal(const World& world, const Box& hero, const Box& box) {
    return hero.top < box.bottom && (hero.bottom > box.top || box.top <= world.state.room_top) &&
           is_in_room(world, box);
}

void take_ember(World& world, usize index) {
    record_ember(world, index);
    world.state.ember_frames = 2 * frames_per_second;
    spawn_particle(world, Particle::Kind::puff, body_at(world.map.objects[index]));
    world.play(Sound::ember);
}

[[gnu::cold, gnu::noinline]] void take_item(World& world, usize index) {
    const ObjectRecord& object = world.map.objects[index];
    const Object kind = class_of(object);
    if (kind == Object::coin) return add_coin(world);
    if (kind == Object::ember) return take_ember(world, index);
    if (kind == Object::key) {
        world.state.keys = saturate<u8>(world.state.keys + 1);
        return world.play(Sound::key);
    }
    const usize number = index_of(Thing::Kind::honey) + index_of(kind) - index_of(Object::honey);
    collect_item(world, static_cast<Thing::Kind>(number), body_at(object));
}

// The blocks wait until none would appear round the hero, which could seal her in.
[[gnu::cold, gnu::noinline]] void swap_blocks(World& world) {
    LevelState& state = world.state;
    state.switched ^= 1;
    if (meets(world.hero_box(), world.terrain())) {
        state.switched ^= 1;
        return;
    }
    state.switch_due = 0;
    free_enemies_from_tiles(world);
}

void pass_checkpoint(World& world, u16 number) {
    world.memory.checkpoint = number;
    world.memory.checkpoint_keys = world.state.keys;
    world.memory.checkpoint_switched = world.state.switched;
    world.play(Sound::checkpoint);
}

// A sign opens once she has almost stopped, so that running past one does not flash its text.
void read_sign(World& world, const ObjectRecord* sign) {
    TextBox& box = world.state.sign;
    if (sign == nullptr) {
        box = {};
    } else if (!box.update({}) && world.hero.runner.pace() < world.tuning.run.walk_cap / 2) {
        box.open(*sign);
    }
}

[[gnu::noinline]] void touch_landmark(World& world, const ObjectRecord& object, u16 number) {
    const Box hero = world.hero_box();
    const Box box = box_of(object);
    if (box.right <= hero.left || box.left >= hero.right) return;
    if (class_of(object) == Object::goal) {
        if (world.state.bosses == 0 && touches_goal(world, hero, box)) reach_goal(world, number);
    } else if (number != world.memory.checkpoint && passes_checkpoint(world, hero, box)) {
        pass_checkpoint(world, number);
    }
}

// A switch or a shutter acts once for each touch, however long she stays on it.
[[gnu::cold, gnu::noinline]] void flip(World& world, u16 number) {
    if (world.object(number, Object::lamp) != nullptr) return flip_shutter(world, number);
    world.state.switch_due ^= 1;
    world.play(Sound::click);
}

}  // namespace

void touch_fixtures(World& world) {
    const Box hero = world.hero_box();
    const ObjectRecord* sign = nullptr;
    u16 to_flip = 0;
    const View<ObjectRecord> objects = world.map.objects;
    const auto touch = [&](const ObjectRecord& object) {
        const Object kind = class_of(object);
        const bool is_landmark = kind == Object::checkpoint || kind == Object::goal;
        if (kind < Object::lamp ? !is_landmark : !touch_box_of(object).overlaps(hero)) return;
        const auto index = static_cast<usize>(&object - objects.data());
        const auto number = static_cast<u16>(index + 1);
        if (is_landmark) {
            touch_landmark(world, object, number);
        } else if (kind == Object::switch_ || (kind == Object::lamp && is_shutter(object))) {
            to_flip = number;
        } else if (kind == Object::lamp) {
            touch_lamp(world, number);
        } else if (kind == Object::sign) {
            sign = &object;
        } else if (!world.state.spawner.taken.has(index)) {
            world.state.spawner.taken.set(index);
            take_item(world, index);
        }
    };
    // A wide object can reach her from as much as a screen away, but most of those end short of
    // her.
    for (auto next = first_object_from(objects, hero.left - screen_width); next != objects.end();
         ++next) {
        if (box_of(*next).right <= hero.left - tile_size / 2) continue;
        if (next->left >= hero.right + tile_size / 2) break;
        touch(*next);
    }
    if (std::exchange(world.hero.touching, to_flip) != to_flip && to_flip != 0)
        flip(world, to_flip);
    if (world.state.switch_due != 0) swap_blocks(world);
    read_sign(world, sign);
}

}  // namespace sixty::platformer
