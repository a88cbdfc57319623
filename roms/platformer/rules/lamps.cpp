#include "lamps.hpp"

#include "enemies/enemies.hpp"
#include "mover.hpp"
#include "rewards.hpp"

namespace sixty::platformer {
namespace {

std::optional<Lamp> lamp_numbered(const World& world, usize number) {
    const View<u16> numbers = lamp_numbers(world.map);
    const usize slot = std::find(numbers.begin(), numbers.end(), number) - numbers.begin();
    const ObjectRecord* const object = world.object(number, Object::lamp);
    if (object == nullptr || slot >= std::min(numbers.size(), most_lamps)) return std::nullopt;
    return Lamp(world, slot, *object);
}

bool is_in_view(const World& world, const Body& place) {
    return world.camera().view().contains(place.x.whole(), place.y.whole() - 1);
}

// Lighting a burning lamp again restarts its burn time, unless it is a beacon or follows a path,
// since those would jump to another point of their cycle.
void kindle(World& world, const Lamp& lamp) {
    u16& age = world.state.lamps[lamp.slot];
    if (age != 0) {
        if (lamp.settings.burn != 0 && lamp.settings.style != LampStyle::beacon && !lamp.travels())
            age = std::min<u16>(age, relay_frames - 1);
        return;
    }
    // The hero can carry only one torch.
    each_lamp(world, true, [&](const Lamp& other) {
        if (lamp.settings.style == LampStyle::torch && other.is_carried())
            world.state.lamps[other.slot] = 0;
    });
    age = 1;
    if (is_in_view(world, lamp.home())) world.play(Sound::kindle);
}

[[gnu::cold, gnu::noinline]] void pass_on_flame(World& world, usize number) {
    if (const std::optional<Lamp> next = lamp_numbered(world, number)) kindle(world, *next);
}

// Returns the lamp's new age.
int burn(World& world, const Lamp& lamp) {
    const int age = std::min(lamp.next_age(), UINT16_MAX);
    if (age == 0 || (lamp.is_carried() && world.hero.stance == Stance::swimming)) {
        put_out_lamp(world, lamp.slot);
        return 0;
    }
    world.state.lamps[lamp.slot] = static_cast<u16>(age);
    return age;
}

// NearbyLights collects the lights that reach the screen or its surroundings. Enemies stay in play
// a little way off the screen, and need floors there too.
class NearbyLights {
public:
    explicit NearbyLights(const World& world)
        : area_(world.camera().view().grown(world.tuning.spawn.vanish_margin)) {}

    void add(const Lamp& lamp) {
        if (!lamp.may_reach(area_)) return;
        const Light light = lamp.light();
        if (light.radius > 0 && area_.grown(light.radius).contains(light.x, light.y) &&
            count_ < lights_.size())
            lights_[count_++] = light;
    }

    // Puts the collected lights in RAM. Returns whether they differ from those that were there.
    bool store(Lights& lights) const {
        bool changed = false;
        for (usize slot = 0; slot < count_ || (slot < lights.size() && lights[slot].radius != 0);
             ++slot) {
            if (lights[slot] == lights_[slot]) continue;
            lights[slot] = lights_[slot];
            changed = true;
        }
        return changed;
    }

private:
    Box area_;
    Lights lights_{};
    usize count_ = 0;
};

// Returns whether the lights have changed.
[[gnu::cold, gnu::noinline]] bool refresh_lights(World& world) {
    NearbyLights lights(world);
    each_lamp(world, true, [&](const Lamp& lamp) { lights.add(lamp); });
    return lights.store(world.state.lights);
}

// She may be pushed through the tiles that have just closed round her, but not through a wall.
[[gnu::cold, gnu::noinline]] bool free_hero(World& world) {
    const Box from = world.hero_box();
    if (!push_out(world.hero.body, world.hero_size(), world.terrain(), 2 * tile_size)) return false;
    const Box to = world.hero_box();
    const auto walls = [&](int column, int row) {
        const bool lasting = !is_light_sensitive(static_cast<Tile>(world.map.kind(column, row)));
        const Box cell = box_of_tile(column, row);
        const bool solid = surface_of(world.tile(column, row)) == Surface::solid;
        return lasting && solid && !cell.overlaps(from) ? Surface::solid : Surface::open;
    };
    return !meets({std::min(from.left, to.left), std::min(from.top, to.top),
                   std::max(from.right, to.right), std::max(from.bottom, to.bottom)},
                  walls);
}

}  // namespace

[[gnu::noinline]] Body Lamp::moved_along(const Rules& rules, const ObjectRecord& path, Body from,
                                         int frames) {
    const LinePath& line = path.properties.as<LinePath>();
    const LinePoint start = line.start(rules);
    const LinePoint now = line.at(rules, frames);
    return {from.x + pixels(now.x - start.x), from.y + pixels(now.y - start.y)};
}

int Lamp::next_age() const {
    if (settings.burn != 0) {
        const int cycle = 2 * settings.burn;
        if (settings.style == LampStyle::beacon) return (age < cycle ? age : age % cycle) + 1;
        return age < settings.burn ? age + 1 : 0;
    }
    const int period = travels() ? path_->properties.as<LinePath>().period(rules_) : 1;
    return age < relay_frames + period ? age + 1 : relay_frames + 1;
}

[[gnu::cold, gnu::noinline]] void prepare_lamps(World& world) {
    each_lamp(world, false, [&](const Lamp& lamp) {
        world.state.lamps[lamp.slot] = lamp.settings.lit != 0 ? relay_frames - 1 : 0;
    });
}

[[gnu::noinline, gnu::flatten]] bool burn_lamps(World& world) {
    NearbyLights lights(world);
    bool relayed = false;
    each_lamp(world, true, [&](Lamp lamp) {
        lamp.age = burn(world, lamp);
        lights.add(lamp);
        if (lamp.age != relay_frames || lamp.settings.next == 0) return;
        pass_on_flame(world, lamp.settings.next);
        relayed = true;
    });
    // A flame that was passed on may have changed a lamp that had already been added.
    if (!(relayed ? refresh_lights(world) : lights.store(world.state.lights))) return true;
    free_enemies_from_tiles(world);
    return !meets(world.hero_box(), world.terrain()) || free_hero(world);
}

void gather_lights(World& world) {
    refresh_lights(world);
}

[[gnu::noinline]] void touch_lamp(World& world, usize number) {
    const std::optional<Lamp> lamp = lamp_numbered(world, number);
    if (lamp && world.settings.lamps_locked == 0) kindle(world, *lamp);
}

[[gnu::cold, gnu::noinline]] void flip_shutter(World& world, usize number) {
    const std::optional<Lamp> lamp = lamp_numbered(world, number);
    if (!lamp || world.settings.lamps_locked != 0) return;
    if (lamp->age == 0) return kindle(world, *lamp);
    put_out_lamp(world, lamp->slot);
}

[[gnu::noinline]] void light_lamps_in(World& world, const Box& box) {
    if (!world.has(Feature::lamps)) return;
    each_object_between(world.map.objects, box.left - screen_width, box.right + tile_size,
                        [&](usize index, const ObjectRecord& object) {
                            if (class_of(object) == Object::lamp &&
                                object.properties.as<LampSettings>().style != LampStyle::torch &&
                                touch_box_of(object).overlaps(box))
                                touch_lamp(world, index + 1);
                        });
}

[[gnu::cold, gnu::noinline]] void put_out_lamp(World& world, usize slot) {
    each_lamp(world, true, [&](const Lamp& lamp) {
        if (lamp.slot != slot) return;
        world.state.lamps[slot] = 0;
        if (!is_in_view(world, lamp.place())) return;
        spawn_particle(world, Particle::Kind::puff, lamp.place());
        world.play(Sound::snuff);
    });
}

[[gnu::cold, gnu::noinline]] void put_out_lamps_in_view(World& world) {
    each_lamp(world, true, [&](const Lamp& lamp) {
        if (is_in_view(world, lamp.place())) put_out_lamp(world, lamp.slot);
    });
}

bool all_lamps_in_view_are_lit(const World& world) {
    int lit = 0;
    int cold = 0;
    each_lamp(world, false, [&](const Lamp& lamp) {
        if (is_in_view(world, lamp.home())) ++(lamp.radius() > 0 ? lit : cold);
    });
    return lit > 0 && cold == 0;
}

const Light* nearest_light(const World& world, int x, int y, int range) {
    const Light* nearest = nullptr;
    for (const Light& light : world.state.lights) {
        if (light.radius == 0) break;
        const int distance = std::max(magnitude(light.x - x), magnitude(light.y - y));
        if (distance > range) continue;
        nearest = &light;
        range = distance - 1;
    }
    return nearest;
}

}  // namespace sixty::platformer
