// Lily Sumo: two beetles shove each other off a lily pad. This file holds all of the game's code.
#include "sixty/core/kit/kit.hpp"

namespace sixty::sumo {
namespace {

// What the rules expect of the cartridge.

enum class Tile : u8 { water, pad };
constexpr auto tile_kinds =
    tile_kinds_of<Tile>({{Tile::water, "Any tile with no class"}, {Tile::pad, "Can be stood on"}});

enum class Object : u8 { start };
constexpr auto object_classes =
    object_classes_of<Object>({{Object::start, "One for each player, from the left"}});

enum class Animation : u8 { red, red_charge, blue, blue_charge, splash };

enum class Sound : u8 { charge, bump, splash };

struct Tuning {
    i32 SIXTY_SETTING(push, Unit::speed, 0, 1, "Speed gained on each frame of steering");
    i32 SIXTY_SETTING(grip, Unit::count, 2, 256,
                      "One part in this many of the speed is lost each frame");
    i32 SIXTY_SETTING(charge_speed, Unit::speed, 0, 8, "Added by A");
    i32 SIXTY_SETTING(charge_frames, Unit::frames, 0, 255, "From one charge to the next");
    i32 SIXTY_SETTING(reach, Unit::pixels, 1, 64, "Beetles collide nearer than this");
    i32 SIXTY_SETTING(pause_frames, Unit::frames, 1, 3600, "After a fall");
    i32 SIXTY_SETTING(points_to_win, Unit::count, 1, 9, "For the match");
};

// RAM.

struct Beetle {
    std::array<Fixed, 2> SIXTY_FIELD(place, "Its centre: x and y");
    std::array<Speed, 2> SIXTY_FIELD(speed, "In px a frame: x and y");
    u16 SIXTY_FIELD(points, "Bouts won");
    u8 SIXTY_FIELD(charge_frames, "Until it can charge again");
    u8 SIXTY_FIELD(sunk, "1 once it is in the water");
};

struct Memory {
    System system;
    std::array<Beetle, 2> SIXTY_FIELD(beetles);
    u32 SIXTY_FIELD(pause, "Frames since a fall, or 0 during a bout");
};

// The rules.

void begin_bout(const Rules& rules, Memory& memory) {
    const LevelMap map = rules.map(starting_level(rules, memory.system));
    for (usize player = 0; player < std::min(memory.beetles.size(), map.objects.size()); ++player) {
        const ObjectRecord& mark = map.objects[player];
        memory.beetles[player] = {
            {pixels(mark.left + mark.width / 2), pixels(mark.top + mark.height / 2)},
            {},
            memory.beetles[player].points,
            0,
            0};
    }
    memory.pause = 0;
}

void start(const Rules& rules, Memory& memory) {
    memory.beetles = {};
    begin_bout(rules, memory);
    memory.system.play_level_song({}, std::max<usize>(memory.system.start_level, 1));
}

void steer(const Tuning& tuning, System& system, usize player, Beetle& beetle) {
    const std::array direction = {system.held(player).horizontal(), system.held(player).vertical()};
    int push = tuning.push;
    if (beetle.charge_frames > 0) {
        --beetle.charge_frames;
    } else if (system.pressed(player).has(Button::a) && direction != std::array{0, 0}) {
        push += tuning.charge_speed;
        beetle.charge_frames = static_cast<u8>(tuning.charge_frames);
        system.play_effect(Sound::charge);
    }
    for (usize axis = 0; axis < 2; ++axis) {
        const int speed = beetle.speed[axis].raw() + direction[axis] * push;
        // Friction is rounded up in magnitude, so that a coasting beetle comes to a full stop.
        beetle.speed[axis] = Speed::from_raw(
            speed - sign(speed) * ((magnitude(speed) + tuning.grip - 1) / tuning.grip));
        beetle.place[axis] += subpixels(beetle.speed[axis].raw());
    }
}

// The beetles have equal mass, so an elastic collision swaps the components of their velocities
// along the line between them.
void collide(const Tuning& tuning, Memory& memory) {
    auto& [red, blue] = memory.beetles;
    const auto apart = [&memory](usize axis) {
        return i64{(memory.beetles[1].place[axis] - memory.beetles[0].place[axis]).raw()} / 256;
    };
    const i64 squared = apart(0) * apart(0) + apart(1) * apart(1);
    const i64 closing = (red.speed[0] - blue.speed[0]).raw() * apart(0) +
                        (red.speed[1] - blue.speed[1]).raw() * apart(1);
    if (squared >= tuning.reach * tuning.reach || closing <= 0) return;
    for (usize axis = 0; axis < 2; ++axis) {
        const Speed passed = Speed::from_raw(closing * apart(axis) / squared);
        red.speed[axis] -= passed;
        blue.speed[axis] += passed;
    }
    memory.system.play_effect(Sound::bump);
}

void judge(const Rules& rules, Memory& memory) {
    const LevelMap map = rules.map(starting_level(rules, memory.system));
    for (Beetle& beetle : memory.beetles) {
        const u8 kind = map.kind(floor_div(beetle.place[0].whole(), 16),
                                 floor_div(beetle.place[1].whole(), 16));
        beetle.sunk = kind == index_of(Tile::pad) ? 0 : 1;
    }
    const bool red_sunk = memory.beetles[0].sunk != 0;
    const bool blue_sunk = memory.beetles[1].sunk != 0;
    if (!red_sunk && !blue_sunk) return;
    memory.pause = 1;
    memory.system.play_effect(Sound::splash);
    if (red_sunk == blue_sunk ||
        ++memory.beetles[red_sunk ? 1 : 0].points < rules.tuning<Tuning>().points_to_win)
        return;
    // The outcome is recorded from the point of view of player 1, who is red.
    memory.system.outcome = red_sunk ? Outcome::lost : Outcome::won;
}

void update(const Rules& rules, Memory& memory) {
    const auto& tuning = rules.tuning<Tuning>();
    if (memory.pause == 0) {
        for (usize player = 0; player < memory.beetles.size(); ++player)
            steer(tuning, memory.system, player, memory.beetles[player]);
        collide(tuning, memory);
        judge(rules, memory);
    } else if (memory.pause < static_cast<u32>(tuning.pause_frames)) {
        ++memory.pause;
    } else if (memory.system.outcome == Outcome::playing) {
        begin_bout(rules, memory);
    } else if ((memory.system.pressed(0) | memory.system.pressed(1)).has(Button::start)) {
        memory.system.outcome = Outcome::playing;
        start(rules, memory);
    }
}

void draw(const Cartridge& cartridge, const Memory& memory, Scene& scene) {
    const Art& art = cartridge.art();
    MapPainter(scene, scene.bands[0], art,
               art.maps[starting_level(cartridge.rules(), memory.system).map], 0,
               memory.system.frame)
        .paint();

    TextWriter text(art, scene);
    text.at(2, 1)
        .text("RED ")
        .number(memory.beetles[0].points, 1)
        .at(24, 1)
        .text("BLUE ")
        .number(memory.beetles[1].points, 1);
    if (memory.system.outcome != Outcome::playing) {
        text.centred(28, memory.system.outcome == Outcome::won ? "RED WINS! PRESS START"
                                                               : "BLUE WINS! PRESS START");
    } else if (memory.beetles[0].points + memory.beetles[1].points == 0) {
        text.centred(28, "TWO PLAYERS. A: CHARGE");
    }

    SpriteList sprites(art, scene);
    for (usize player = 0; player < memory.beetles.size(); ++player) {
        const Beetle& beetle = memory.beetles[player];
        const auto animation =
            static_cast<Animation>(2 * player + (beetle.charge_frames > 0 ? 1 : 0));
        const int x = beetle.place[0].whole();
        const int y = beetle.place[1].whole();
        // The walk animation is driven by position, so the legs stop when the beetle does.
        sprites.add(beetle.sunk != 0 ? Animation::splash : animation,
                    beetle.sunk != 0 ? memory.pause : static_cast<u32>(x + y), x, y,
                    {.mirrored = x > memory.beetles[1 - player].place[0].whole()});
    }
    sprites.finish(memory.system.frame);
}

BakeResult check_map(const LevelMap& map) {
    if (map.objects.size() == 2) return {};
    return {{{"a pond needs exactly two objects of class \"start\". Add or remove some"}}, {}};
}

// Reports the red beetle's position, from which the lab draws its trail.
HeroLocation locate(const Rules& rules, const Memory& memory) {
    const Beetle& red = memory.beetles[0];
    return {.level = std::clamp<int>(memory.system.start_level, 1,
                                     static_cast<int>(rules.levels.size())),
            .x = red.place[0].whole(),
            .y = red.place[1].whole(),
            .dying = red.sunk != 0};
}

}  // namespace

extern constexpr Program program = {
    .name = "sumo",
    .ram = fields_of<Memory>,
    .schema = {.text_over_maps = true,
               .tuning = settings_of<Tuning>,
               .tile_kinds = tile_kinds,
               .object_classes = object_classes,
               .animations = enum_names<Animation>,
               .effects = enum_names<Sound>},
    .start = with_memory<start>,
    .update = with_memory<update>,
    .draw = with_memory<draw>,
    .bake = check_map,
    .lens = {with_memory<locate>},
};

}  // namespace sixty::sumo
