// Sorrel and the Garden Bell: a small adventure seen from above. This file holds all of its code.
#include "sixty/core/kit/kit.hpp"

namespace sixty::adventure {

enum class Tile : u8 { ground, wall, door, bramble };
enum class Object : u8 { folk, sign, slug, wasp, key, bell, lantern, start };
// clang-format off
enum class Animation : u8 { folk, sign, slug, wasp, key, bell, lantern,  // In the order of Object.
    lantern_lit, puff, sorrel_down, sorrel_up, sorrel_side, swing_down, swing_up, swing_side,
    sword_down, sword_up, sword_side };
// clang-format on
enum class Screen : u8 { title };
enum class Song : u8 { title, victory };
enum class Sound : u8 { swing, hit, hurt, cut, key, door, save, talk };
enum class Text : u8 { rung };
enum class Mode : u8 { title, playing, won };

struct Tuning {
    i32 SIXTY_SETTING(walk_speed, Unit::speed, 0, 4, "Of the hero");
    i32 SIXTY_SETTING(enemy_speed, Unit::speed, 0, 2, "A wasp that sees her goes twice as fast");
    i32 SIXTY_SETTING(hearts, Unit::count, 1, 10, "At the start, and after a lantern");
};
constexpr auto tile_kinds = tile_kinds_of<Tile>();
constexpr auto object_classes = object_classes_of<Object>(
    {{Object::folk, "Talks", settings_of<Speech>}, {Object::sign, "Is read", settings_of<Speech>}});
constexpr Size feet{12, 10};
constexpr int swing_time = 12, safe_time = 60, wasp_sight = 56, bar_height = 32;
using Changes = CellChanges<256, cleared<Tile::door, Tile::bramble>>;

struct Progress {
    Body SIXTY_FIELD(home, "The lantern that she last lit, or the start; 0 for no game");
    Changes SIXTY_FIELD(tiles, "A bit for each open door and cut bramble");
    BitSet<96> SIXTY_FIELD(gone, "A bit for each object that was beaten or taken");
    u16 SIXTY_FIELD(keys, "Found so far");
    u16 SIXTY_FIELD(doors, "Opened so far");
};

struct Memory {
    System system;
    Progress SIXTY_FIELD(saved);
    Progress SIXTY_INLINE_FIELDS(now);
    Walker SIXTY_FIELD(hero);
    Crowd<96> SIXTY_INLINE_FIELDS(crowd);
    Puff SIXTY_FIELD(puff);
    TextBox SIXTY_FIELD(box);
    Random SIXTY_FIELD(random);
    Mode SIXTY_FIELD(mode, "What the game is doing");
    u8 SIXTY_FIELD(hearts, "The hits that she can take");
    u8 SIXTY_FIELD(swing, "Frames left of her swing");
    u8 SIXTY_FIELD(safe, "Frames left of the safety after a hit");
};

void go_home(const Rules& rules, Memory& memory) {
    const LevelMap map = starting_map(rules, memory.system);
    if (memory.now.home == Body{}) memory.now = {body_at(first_object(map, Object::start))};
    memory.hero = {memory.now.home};
    memory.crowd.place(map);
    memory.hearts = static_cast<u8>(rules.tuning<Tuning>().hearts);
    memory.mode = Mode::playing;
    memory.system.set_outcome(Outcome::playing);
    memory.system.play_level_song(enum_names<Song>, std::max<usize>(memory.system.start_level, 1));
}

void start(const Rules& rules, Memory& memory) {
    if (memory.system.start_level != 0 && memory.mode != Mode::won) return go_home(rules, memory);
    memory.mode = Mode::title;
    memory.system.play_song(Song::title);
}

void touch(const Tuning& tuning, Memory& memory, usize number, const ObjectRecord& object) {
    if (is_a(object, Object::key)) {
        memory.now.gone.set(number);
        ++memory.now.keys;
        memory.system.play_effect(Sound::key);
    } else if (is_a(object, Object::lantern)) {
        if (memory.now.home != body_at(object)) memory.system.play_effect(Sound::save);
        memory.now.home = body_at(object);
        memory.saved = memory.now;
        memory.hearts = static_cast<u8>(tuning.hearts);
    } else if (is_a(object, Object::bell)) {
        memory.mode = Mode::won;
        memory.system.set_outcome(Outcome::won);
        memory.system.play_song(Song::victory);
        memory.box.open(Text::rung);
    } else if (is_a(object, Object::slug, Object::wasp) && memory.safe == 0) {
        memory.hearts = saturate<u8>(memory.hearts - 1);
        memory.safe = safe_time;
        memory.system.play_effect(Sound::hurt);
    }
}

void play(const Tuning& tuning, const LevelMap& map, Memory& memory) {
    System& system = memory.system;
    Progress& now = memory.now;
    Walker& hero = memory.hero;
    const auto terrain = now.tiles.terrain(map, Tile::wall, Tile::door, Tile::bramble);
    count_down(memory.safe, memory.swing);
    if (memory.swing == 0) hero.walk(feet, system.held(), tuning.walk_speed, terrain);
    if (memory.swing == 0 && system.pressed().has(Button::b)) memory.swing = swing_time;
    if (memory.swing == swing_time) system.play_effect(Sound::swing);
    const Box blade = memory.swing > 0 ? hero.ahead(14).box(feet).grown(2) : Box{};
    if (now.tiles.change_in(map, blade, Tile::bramble)) system.play_effect(Sound::cut);
    if (now.keys > now.doors && now.tiles.change_group(map, hero.ahead(1).box(feet), Tile::door)) {
        ++now.doors;
        system.play_effect(Sound::door);
    }
    memory.crowd.each_near(map, hero, now.gone, [&](usize number, auto& object, Walker& actor) {
        const bool enemy = is_a(object, Object::slug, Object::wasp);
        const bool chases = is_a(object, Object::wasp) && actor.is_near(hero, wasp_sight);
        if (chases) actor.chase(feet, hero, 2 * tuning.enemy_speed, terrain);
        if (enemy && !chases) actor.wander(feet, memory.random, tuning.enemy_speed, terrain);
        if (enemy && actor.body.box(feet).overlaps(blade)) {
            now.gone.set(number);
            memory.puff = {actor.body, system.frame};
            return system.play_effect(Sound::hit);
        }
        const bool listens = system.pressed().has(Button::a) && actor.is_near(hero, 24);
        if (listens && is_a(object, Object::folk, Object::sign)) memory.box.open(object);
        if (actor.is_near(hero, 10)) touch(tuning, memory, number, object);
    });
    if (memory.box.is_open()) system.play_effect(Sound::talk);
}

void update(const Rules& rules, Memory& memory) {
    const Pad pressed = memory.system.pressed();
    if (memory.box.update(pressed)) return;
    if (memory.mode == Mode::won) return start(rules, memory);
    if (memory.mode == Mode::playing) {
        play(rules.tuning<Tuning>(), starting_map(rules, memory.system), memory);
        if (memory.hearts == 0) go_home(rules, memory);
    } else if (pressed.has(Button::start) || pressed.has(Button::select)) {
        memory.now = pressed.has(Button::start) ? memory.saved : Progress{};
        go_home(rules, memory);
    }
}

void draw(const Cartridge& cartridge, const Memory& memory, Scene& scene) {
    const Art& art = cartridge.art();
    const Progress& now = memory.now;
    const Walker& hero = memory.hero;
    const u32 time = memory.system.frame;
    if (memory.mode == Mode::title) {
        TextWriter text = paint_screen(art, scene, Screen::title, time);
        text.centred(23, "Press Start");
        if (memory.saved.home != Body{}) text.centred(25, "or Select to begin anew");
        return;
    }
    const LevelRecord& level = starting_level(cartridge.rules(), memory.system);
    const LevelMap map = cartridge.rules().map(level);
    const Camera camera = hero.camera(map, bar_height);
    MapPainter(scene, scene.bands[0], art, art.maps[level.map], camera, time).paint(map, now.tiles);
    SpriteList sprites(art, scene, camera);
    const Animation pose = memory.swing > 0 ? Animation::swing_down : Animation::sorrel_down;
    if (memory.safe % 4 < 2) hero.draw(sprites, pose, hero.stride);
    if (memory.swing > 0) hero.draw(sprites, Animation::sword_down, swing_time - memory.swing, 16);
    memory.puff.draw(sprites, Animation::puff, time);
    memory.crowd.each_near(map, hero, now.gone, [&](usize, auto& object, const Walker& actor) {
        const bool lit = is_a(object, Object::lantern) && actor.body == now.home;
        const auto look = lit ? Animation::lantern_lit : Animation(object.object_class);
        if (!is_a(object, Object::start)) sprites.add(look, time, actor.body, actor.style());
    });
    sprites.finish(time);
    TextWriter text = status_bar(art, scene, bar_height, BarFill::dark).at(2, 2);
    text.gauge(memory.hearts, cartridge.rules().tuning<Tuning>().hearts, "*", "_").text("  ");
    text.gauge(now.keys - now.doors, 0, "&", "");
    memory.box.draw_clear_of(art, scene, hero.body.y.whole() - camera.y);
}

void merge(const Rules& /*rules*/, Memory& memory, const Memory& other) {
    const auto count = [](const Progress& saved) { return saved.keys + saved.doors; };
    if (count(other.saved) > count(memory.saved)) memory.saved = other.saved;
}

HeroLocation locate(const Rules& rules, const Memory& memory) {
    return memory.hero.location(rules, memory.system, bar_height);
}

extern constexpr Program program = {
    .name = "adventure",
    .ram = fields_of<Memory>,
    .battery = range_of(&Memory::saved),
    .schema = {.tuning = settings_of<Tuning>,
               .tile_kinds = tile_kinds,
               .object_classes = object_classes,
               .animations = enum_names<Animation>,
               .screens = enum_names<Screen>,
               .songs = enum_names<Song>,
               .effects = enum_names<Sound>,
               .texts = enum_names<Text>},
    .start = with_memory<start>,
    .update = with_memory<update>,
    .draw = with_memory<draw>,
    .bake = [](const LevelMap& map) { return Changes::bake(map).require(Crowd<96>::budget(map)); },
    .lens = {with_memory<locate>},
    .merge_battery = with_memory<merge>,
};

}  // namespace sixty::adventure
