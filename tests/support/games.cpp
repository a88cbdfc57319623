#include "sixty/tests/support/games.hpp"

#include <fmt/format.h>

#include "sixty/core/kit/map_painter.hpp"
#include "sixty/core/kit/parallax.hpp"
#include "sixty/core/kit/sprite_list.hpp"
#include "sixty/roms/programs.hpp"

namespace sixty::test {

const GameLoader& loader() {
    static const std::vector<const Program*> programs = [] {
        std::vector<const Program*> all(built_in_programs.begin(), built_in_programs.end());
        all.push_back(&dot::program);
        return all;
    }();
    static const GameLoader instance(
        Catalog(programs, built_in_images(), frozen_images()), SIXTY_BINARY_DIR "/roms",
        [](const std::string&) {}, FileAccess::anywhere);
    return instance;
}

Game interpreted(const Game& game) {
    const std::span<const std::byte> image = game.cartridge().image();
    return std::get<Game>(Game::load({image.begin(), image.end()}, Catalog()));
}

Input Masher::next() {
    if (random_() % 12 == 0) {
        pad_ = Pad{static_cast<u8>(random_())} - holding(Button::start);
        if (random_() % 2 == 0) pad_ = (pad_ | holding(Button::right)) - holding(Button::left);
    }
    return {{pad_, {}}};
}

namespace dot {
namespace {

enum class Animation : u8 { dot };

constexpr std::array fields = {
    group(&Memory::system, "", system_fields),
    field(&Memory::x, "dot.x", "Where the dot is"),
    field(&Memory::presses, "presses", "Of A"),
};
constexpr std::array tuning = {setting(&Tuning::speed, "speed", Unit::speed, 0, 8, "Of the dot")};
constexpr std::array properties = {
    setting(&Properties::size, "size", Unit::pixels, 0, 99, "How large").or_else(7),
    flag(&Properties::lit, "lit", "Whether it shines"),
    setting(&Properties::partner, "partner", Unit::object, 0, 99, "Its twin").or_else(0),
};
constexpr std::array classes = {ObjectClass{"lamp", "", properties}};
constexpr std::array kinds = {TileKind{"empty", ""}, TileKind{"wall", ""}, TileKind{"gem", ""}};
constexpr std::array<std::string_view, 1> animations = {"dot"};

void update(const Rules& rules, Ram& ram) {
    auto& memory = ram.as<Memory>();
    memory.x += subpixels(rules.tuning<Tuning>().speed) * memory.system.held().horizontal();
    if (memory.system.pressed().has(Button::a)) {
        for (u16& count : memory.presses) ++count;
    }
}

void draw(const Cartridge& cartridge, const Ram& ram, Scene& scene) {
    const auto& memory = ram.as<Memory>();
    const Art& art = cartridge.art();
    show_far_planes(scene, art, art.maps[0], memory.x.whole());
    MapPainter(scene, scene.bands[0], art, art.maps[0], 0, memory.system.frame).paint();
    SpriteList sprites(art, scene);
    sprites.add(Animation::dot, memory.system.frame, 100 + memory.x.whole(), 200);
    sprites.finish(memory.system.frame);
}

}  // namespace

constexpr Program program = {
    .name = "dot",
    .ram = fields,
    .battery = {offset_of(&Memory::presses) + sizeof(u16), sizeof(u16)},
    .schema = {.tuning = tuning,
               .tile_kinds = kinds,
               .object_classes = classes,
               .animations = animations},
    .start = [](const Rules&, Ram&) {},
    .update = update,
    .draw = draw,
};

void write_source(const Scratch& folder) {
    folder.write("cart.toml", R"(program = "dot"
revision = 1
title = "Dot"
[tuning]
speed = 1.5
[[sheets]]
image = "dot.png"
cell = [4, 4]
animations.dot = { cells = 0 }
[[levels]]
map = "map.tmx"
)");
    folder.write("dot.png", Image(4, 4, Rgba::opaque(colour_rgb[0x27])));
    Image tiles(48, 16);
    for (int y = 0; y < tiles.height; ++y) {
        for (int x = 0; x < tiles.width; ++x) {
            tiles.at(x, y) = Rgba::opaque(colour_rgb[std::array{0x16, 0x1A, 0x11}[x / 16]]);
        }
    }
    tiles.at(16, 0) = Rgba::opaque(0xFFFFFF);
    folder.write("tiles.png", tiles);
    folder.write("tiles.tsx", R"(<tileset tilewidth="16" tileheight="16"><image source="tiles.png"/>
<tile id="0" type="wall"/><tile id="2" type="gem"/></tileset>)");
    write_map(folder, {1, 2, 3});
}

void write_map(const Scratch& folder, const std::vector<u32>& cells, const std::string& more) {
    std::vector<u32> all = cells;
    all.resize(usize{16} * 15);
    folder.write(
        "map.tmx",
        fmt::format(
            R"(<map orientation="orthogonal" width="16" height="15" tilewidth="16" tileheight="16">
<tileset firstgid="1" source="tiles.tsx"/>
<layer name="ground" width="16" height="15"><data encoding="csv">{}</data></layer>{}</map>)",
            fmt::join(all, ","), more));
}

}  // namespace dot
}  // namespace sixty::test
