// The smallest game. Run `sixty play . --watch`, then change this file and save it.
#include "sixty/core/kit/kit.hpp"

namespace sixty::game {

// cart.toml gives each of these by name.
enum class Animation : u8 { hero };
enum class Sound : u8 { chirp };
struct Tuning {
    i32 SIXTY_SETTING(speed, Unit::speed, 0, 4, "Of the hero");
};

// This is RAM. Everything that changes goes here.
struct Memory {
    System system;
    Body SIXTY_FIELD(hero);
};

void start(const Rules& /*rules*/, Memory& memory) {
    memory.hero = {pixels(128), pixels(128)};
}

void update(const Rules& rules, Memory& memory) {
    const Fixed speed = subpixels(rules.tuning<Tuning>().speed);
    memory.hero.x += speed * memory.system.held().horizontal();
    memory.hero.y += speed * memory.system.held().vertical();
    if (memory.system.pressed().has(Button::a)) memory.system.play_effect(Sound::chirp);
}

void draw(const Cartridge& cartridge, const Memory& memory, Scene& scene) {
    const Art& art = cartridge.art();
    const u32 frame = memory.system.frame;
    MapPainter(scene, scene.bands[0], art, art.maps[0], 0, frame).paint();
    SpriteList sprites(art, scene);
    sprites.add(Animation::hero, frame, memory.hero.x.whole(), memory.hero.y.whole());
    sprites.finish(frame);
}

extern constexpr Program program = {
    .name = "game",
    .ram = fields_of<Memory>,
    .schema = {.text_over_maps = true,
               .tuning = settings_of<Tuning>,
               .animations = enum_names<Animation>,
               .effects = enum_names<Sound>},
    .start = with_memory<start>,
    .update = with_memory<update>,
    .draw = with_memory<draw>,
};

}  // namespace sixty::game
