// Lamps, and the light that they cast. RAM holds only how long each lamp has burned: its place and
// its radius follow from that. Once a frame, the lights near the screen are copied into
// `LevelState::lights`, where tiles and enemies look them up.
#pragma once

#include "baked.hpp"
#include "world.hpp"

namespace sixty::platformer {

// By this age any light has finished spreading, and the lamp lights its `next`.
inline constexpr int relay_frames = 48;

class Lamp {
public:
    // `object` must be the lamp that is at `slot` among the level's lamps.
    template <class GameMemory>
    Lamp(const WorldOf<GameMemory>& world, usize slot_number, const ObjectRecord& object)
        : slot(static_cast<u8>(slot_number)),
          age(world.state.lamps[slot]),
          settings(object.properties.as<LampSettings>()),
          object_(object),
          rules_(world.rules),
          hero_(world.hero),
          path_(settings.path == 0 ? nullptr : world.object(settings.path, Object::path)) {}

    Body home() const { return body_at(object_); }
    bool is_carried() const { return settings.style == LampStyle::torch && age > 0; }
    bool travels() const { return path_ != nullptr; }
    // Returns the radius of its light, which spreads when it is lit and shrinks as it burns out.
    int radius() const {
        const int spread = std::min(settings.radius, spread_speed * age);
        return settings.burn == 0 ? spread
                                  : std::clamp(fade_speed * (settings.burn - age), 0, spread);
    }
    // Returns the foot of its picture.
    Body place() const {
        if (is_carried()) return {hero_.body.x, hero_.body.y - pixels(torch_height)};
        return travels() && age > relay_frames
                   ? moved_along(rules_, *path_, home(), age - relay_frames)
                   : home();
    }
    Light light() const {
        const Body foot = place();
        const auto limited = [](int pixel) {
            return static_cast<u16>(std::clamp(pixel, 0, UINT16_MAX));
        };
        return {limited(foot.x.whole()), limited(foot.y.whole() - tile_size / 2),
                static_cast<u8>(radius()), slot};
    }
    // Returns false if its light is sure to miss the area. Most burning lamps are far away, and
    // this tells so without working out their light.
    bool may_reach(const Box& area) const {
        if (travels() || is_carried()) return true;
        const Box box = box_of(object_);
        const int range = settings.radius;
        return box.right + range >= area.left && box.left - range < area.right &&
               std::max(box.bottom, 0) + range >= area.top &&
               std::min(box.bottom - tile_size / 2, UINT16_MAX) - range < area.bottom;
    }
    // Returns its age on the next frame. A lamp that burns for ever has only so many ages, which
    // lets the solver see that a state has come round again.
    int next_age() const;

    u8 slot;
    int age;
    const LampSettings& settings;

private:
    // These are in px of radius a frame. Light fades more slowly than it spreads, as a warning.
    static constexpr int spread_speed = 3;
    static constexpr int fade_speed = 2;
    static_assert(spread_speed * (relay_frames - 1) >= LampSettings::widest);
    // She carries a torch this far above her feet.
    static constexpr int torch_height = 16;

    static Body moved_along(const Rules& rules, const ObjectRecord& path, Body from, int frames);

    const ObjectRecord& object_;
    const Rules& rules_;
    const Hero& hero_;
    const ObjectRecord* path_;
};

// Calls `visit(lamp)` for each of the level's lamps, or with `only_burning` for those not cold.
template <class GameMemory, class Visit>
void each_lamp(const WorldOf<GameMemory>& world, bool only_burning, Visit visit) {
    const View<u16> numbers = lamp_numbers(world.map);
    const usize count = std::min(numbers.size(), most_lamps);
    for (usize slot = 0; slot < count; ++slot) {
        if (only_burning && world.state.lamps[slot] == 0) continue;
        if (const ObjectRecord* const object = world.object(numbers[slot], Object::lamp))
            visit(Lamp(world, slot, *object));
    }
}

inline bool is_shutter(const ObjectRecord& lamp) {
    return lamp.properties.as<LampSettings>().style == LampStyle::shutter;
}

// Lights the lamps that burn from the start of the level, with their light already spread.
void prepare_lamps(World& world);
// Runs the lamps for one frame. Returns false if the tiles that changed have sealed the hero in.
bool burn_lamps(World& world);
void gather_lights(World& world);

// The hero causes these three. `number` is the lamp's object number, counting from 1.
void touch_lamp(World& world, usize number);
void flip_shutter(World& world, usize number);
void light_lamps_in(World& world, const Box& box);

void put_out_lamp(World& world, usize slot);
void put_out_lamps_in_view(World& world);
// Returns false if there is no lamp in view.
bool all_lamps_in_view_are_lit(const World& world);
// Returns the light whose centre is nearest to the point, if one is within `range` px on both axes.
const Light* nearest_light(const World& world, int x, int y, int range);

}  // namespace sixty::platformer
