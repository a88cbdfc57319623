#include "gloom.hpp"

#include "health.hpp"
#include "lamps.hpp"

namespace sixty::platformer {
namespace {

bool rises(const ObjectRecord& area) {
    return area.properties.as<GloomSettings>().heading == GloomHeading::up;
}

// Lamps far behind the screen still count, so this does not use the gathered lights.
bool is_held_back(const World& world, const Box& filled) {
    bool held = false;
    each_lamp(world, true, [&](const Lamp& lamp) {
        if (held) return;
        const Light light = lamp.light();
        held =
            light.radius > 0 && light.reaches(std::clamp<int>(light.x, filled.left, filled.right),
                                              std::clamp<int>(light.y, filled.top, filled.bottom));
    });
    return held;
}

[[gnu::noinline]] void spread_over(World& world, const ObjectRecord& area) {
    const LightTuning& tuning = world.tuning.light;
    Gloom& gloom = world.state.gloom;
    const Box box = box_of(area);
    const int x = world.hero_x();
    const int y = world.hero_box().centre_y();
    if (gloom.frames == 0) {
        // It wakes the same way behind her, whether she walked in or restarted at a checkpoint.
        const int depth = rises(area) ? box.bottom - y : x - box.left;
        if (!box.contains(x, y) || depth < tuning.gloom_head_start) return;
        gloom.reach = pixels(depth - tuning.gloom_head_start);
        world.play(Sound::rumble);
    }
    if (gloom.frames < tuning.gloom_wake_frames) {
        ++gloom.frames;
    } else if (!is_held_back(world, filled_part(area, gloom))) {
        gloom.reach = std::min(gloom.reach + subpixels(area.properties.as<GloomSettings>().speed),
                               pixels(rises(area) ? area.height : area.width));
    }
    if (filled_part(area, gloom).contains(x, y)) kill_hero(world);
}

}  // namespace

Box filled_part(const ObjectRecord& area, const Gloom& gloom) {
    Box box = box_of(area);
    if (rises(area)) {
        box.top = box.bottom - std::clamp<int>(gloom.reach.whole(), 0, area.height);
    } else {
        box.right = box.left + std::clamp<int>(gloom.reach.whole(), 0, area.width);
    }
    return box;
}

void prepare_gloom(World& world) {
    for (usize index = 0; index < world.map.objects.size(); ++index) {
        if (class_of(world.map.objects[index]) == Object::gloom)
            world.state.gloom.object = static_cast<u16>(index + 1);
    }
}

void spread_gloom(World& world) {
    if (const ObjectRecord* const area = world.object(world.state.gloom.object, Object::gloom))
        spread_over(world, *area);
}

}  // namespace sixty::platformer
