// Jam Jar: line up three fruits to make jam before the jar overflows.
#include "sixty/core/kit/kit.hpp"

namespace sixty::game {

enum class Animation : u8 { cherry, pear, plum, quince };
enum class Tile : u8 { none, cherry, pear, plum, quince, pop, empty };
enum class Sound : u8 { turn, land, pop, win, lose };
enum class Song : u8 { jam };
enum class Screen : u8 { title };
enum class Mode : u8 { title, falling, popping, won, lost };
constexpr auto tile_kinds = tile_kinds_of<Tile>({
    {Tile::cherry, "", TileKind::Picture::appears_in_play},
    {Tile::pear, "", TileKind::Picture::appears_in_play},
    {Tile::plum, "", TileKind::Picture::appears_in_play},
    {Tile::quince, "", TileKind::Picture::appears_in_play},
    {Tile::pop, "", TileKind::Picture::appears_in_play},
});
constexpr int W = 6, H = 12, popped = 5;
struct Tuning {
    i32 SIXTY_SETTING(fall, Unit::frames, 1, 120, "For each row");
    i32 SIXTY_SETTING(goal, Unit::count, 3, 999, "Fruits to win");
};
using Jar = std::array<u8, W * H>;
using Trio = std::array<u8, 3>;

struct Memory {
    System system;
    u32 SIXTY_FIELD(best);
    u32 SIXTY_FIELD(score);
    u32 SIXTY_FIELD(jam);
    Random SIXTY_FIELD(random);
    Jar SIXTY_FIELD(jar);
    Trio SIXTY_FIELD(trio);
    Mode SIXTY_FIELD(mode);
    u8 SIXTY_FIELD(x);
    u8 SIXTY_FIELD(y, "Of the lowest fruit");
    u8 SIXTY_FIELD(timer);
    u8 SIXTY_FIELD(chain);
};

int at(const Memory& m, int x, int y) {
    return x < 0 || x >= W || y < 0 || y >= H ? 9 : m.jar[y * W + x];
}

void finish(Memory& m, bool won) {
    m.mode = won ? Mode::won : Mode::lost;
    m.system.set_outcome(won ? Outcome::won : Outcome::lost);
    m.system.stop_song();
    m.system.play_effect(won ? Sound::win : Sound::lose);
}

void deal(Memory& m) {
    for (u8& fruit : m.trio) fruit = m.random.between(1, 4);
    m.x = m.y = 2;
    m.timer = m.chain = 0;
    m.mode = Mode::falling;
    if (at(m, 2, 2)) finish(m, false);
}

void settle(const Tuning& tuning, Memory& m) {
    Jar next = m.jar;
    constexpr int ways[4][2] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    for (int y = 0; y < H; ++y)
        for (int x = 0; x < W; ++x)
            for (auto [dx, dy] : ways) {
                const int f = at(m, x, y);
                if (f < 1 || f > 4 || at(m, x + dx, y + dy) != f || at(m, x - dx, y - dy) != f)
                    continue;
                for (int i = -1; i <= 1; ++i) next[(y + i * dy) * W + x + i * dx] = popped;
            }
    m.jar = next;
    const int count = std::count(next.begin(), next.end(), popped);
    if (count == 0) return int(m.jam) >= tuning.goal ? finish(m, true) : deal(m);
    m.jam += count;
    m.score += 10 * count * ++m.chain;
    m.best = std::max(m.best, m.score);
    m.mode = Mode::popping;
    m.timer = 0;
    m.system.play_effect(Sound::pop);
}

void start(const Rules&, Memory& m) {
    if (m.system.start_level == 0) return;
    m.system.play_song(Song::jam);
    deal(m);
}

void update(const Rules& rules, Memory& m) {
    const Tuning& tuning = rules.tuning<Tuning>();
    const Pad pressed = m.system.pressed();
    if (m.mode == Mode::falling) {
        if (!at(m, m.x + pressed.horizontal(), m.y)) m.x += pressed.horizontal();
        if (pressed.has(Button::a)) {
            std::rotate(m.trio.begin(), m.trio.begin() + 1, m.trio.end());
            m.system.play_effect(Sound::turn);
        }
        if (++m.timer < (m.system.held().has(Button::down) ? 2 : tuning.fall)) return;
        m.timer = 0;
        if (!at(m, m.x, m.y + 1)) return void(++m.y);
        for (int i = 0; i < 3; ++i)
            if (!at(m, m.x, m.y - i)) m.jar[(m.y - i) * W + m.x] = m.trio[i];
        m.system.play_effect(Sound::land);
        settle(tuning, m);
    } else if (m.mode == Mode::popping) {
        if (++m.timer < 16) return;
        for (int x = 0; x < W; ++x) {
            int to = H - 1;
            for (int y = H - 1; y >= 0; --y)
                if (at(m, x, y) != popped) m.jar[to-- * W + x] = at(m, x, y);
            while (to >= 0) m.jar[to-- * W + x] = 0;
        }
        settle(tuning, m);
    } else if (!pressed.has(Button::start)) {
        m.random.between(0, 1);
    } else if (m.mode != Mode::title) {
        m.mode = Mode::title;
    } else {
        m.jar = {};
        m.score = m.jam = 0;
        m.system.set_outcome(Outcome::playing);
        m.system.play_song(Song::jam);
        deal(m);
    }
}

void draw(const Cartridge& cartridge, const Memory& m, Scene& scene) {
    const Art& art = cartridge.art();
    const Rules& rules = cartridge.rules();
    const u32 frame = m.system.frame;
    if (m.mode == Mode::title) {
        paint_screen(art, scene, Screen::title, frame)
            .centred(10, "Jam Jar")
            .centred(16, "Press Start")
            .at(11, 20)
            .text("Best ")
            .number(m.best, 5);
        return;
    }
    MapPainter(scene, scene.bands[0], art, art.maps[0], 0, frame)
        .paint(rules.map(rules.level(0)), [&](int c, int r) {
            const int f = at(m, c - 2, r - 1);
            return f > popped ? Tile::none : f ? Tile(f) : Tile::empty;
        });
    TextWriter text(art, scene);
    text.at(20, 4).text("Score ").number(m.score, 5).at(20, 6).text("Best  ").number(m.best, 5);
    text.at(20, 9).text("Jam ").number(m.jam, 2).text("/").number(rules.tuning<Tuning>().goal, 2);
    if (m.mode == Mode::won) text.at(20, 14).text("You win!");
    if (m.mode == Mode::lost) text.at(20, 14).text("Spilt!");
    SpriteList sprites(art, scene);
    for (int i = 0; i < 3 && m.mode == Mode::falling; ++i)
        sprites.add(Animation((m.trio[i] - 1) & 3), frame, 32 + 16 * m.x, 16 + 16 * (m.y - i));
    sprites.finish(frame);
}

constexpr std::array inputs = {holding(Button::down), holding(Button::left), holding(Button::right),
                               holding(Button::a)};

Evaluation evaluate(const Rules& rules, const Survey&, const Memory& m) {
    Evaluation result{.x = 16 * m.x, .y = 16 * m.y, .stage = m.jam};
    result.distance = 100 * std::max(0, rules.tuning<Tuning>().goal - int(m.jam)) + H - m.y;
    if (m.mode == Mode::won) result.verdict = Evaluation::Verdict::won;
    return result;
}

void make_key(const Rules&, const Memory& m, int, StateKey& key) {
    for (u8 f : m.jar) key.add(f);
    key.add(m.x, m.y, m.trio[0], m.trio[1], m.jam, m.mode == Mode::falling ? 0 : m.timer);
}

extern constexpr Program program = {
    .name = "jam-jar",
    .ram = fields_of<Memory>,
    .battery = range_of(&Memory::best),
    .schema = {.text_over_maps = true,
               .tuning = settings_of<Tuning>,
               .tile_kinds = tile_kinds,
               .animations = enum_names<Animation>,
               .screens = enum_names<Screen>,
               .songs = enum_names<Song>,
               .effects = enum_names<Sound>},
    .start = with_memory<start>,
    .update = with_memory<update>,
    .draw = with_memory<draw>,
    .guide = {inputs, nullptr, with_memory<evaluate>, with_memory<make_key>},
};

}  // namespace sixty::game
