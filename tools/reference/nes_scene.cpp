#include "sixty/tools/reference/nes_scene.hpp"

#include <random>

namespace sixty::reference {

Scene random_scene(unsigned seed, std::array<PatternBank, 2>& banks) {
    std::mt19937 random(seed);
    const auto byte = [&] { return static_cast<u8>(random()); };
    const auto sparse = [&] {
        const auto bits = random();
        return static_cast<u8>(bits & bits >> 8);
    };
    const auto random_bool = [&] { return random() % 2 == 0; };
    for (PatternBank& bank : banks) {
        for (Pattern& pattern : bank) {
            for (u8& row : pattern.low) row = sparse();
            for (u8& row : pattern.high) row = sparse();
        }
    }
    Scene scene;
    scene.banks = banks;
    for (Nametable& nametable : scene.nametables) {
        for (auto& row : nametable.tiles) std::ranges::generate(row, byte);
        std::ranges::generate(nametable.attributes, byte);
    }
    const u8 cluster_y = byte();
    for (Sprite& sprite : scene.sprites) {
        sprite = {random_bool() ? byte() : static_cast<u8>(cluster_y + byte() % 24), byte(), byte(),
                  random_bool() ? byte() : static_cast<u8>(byte() % 40 - 16)};
    }
    const auto colour = [&] { return static_cast<Colour>(byte() % colour_count); };
    scene.backdrop = colour();
    std::ranges::generate(scene.background_palettes, colour);
    std::ranges::generate(scene.sprite_palettes, colour);
    scene.bands[0] = {
        0, static_cast<u16>(random() % 512), static_cast<u16>(random() % 480), {0, 1}};
    scene.arrangement = random_bool() ? Arrangement::side_by_side : Arrangement::stacked;
    scene.background_table = byte() % 2;
    scene.sprite_table = byte() % 2;
    scene.tall_sprites = random_bool();
    scene.hide_left_background = random_bool();
    scene.hide_left_sprites = random_bool();
    return scene;
}

NesProgram upload(const Scene& scene) {
    NesProgram program{{}, {scene.banks[0], scene.banks[1]}, scene.arrangement};
    const auto write = [&](u16 address, int value) {
        program.writes.push_back({address, static_cast<u8>(value)});
    };
    const auto write_video = [&](int address, const auto& bytes) {
        write(0x2006, address >> 8);
        write(0x2006, address);
        for (const u8 byte : bytes) write(0x2007, byte);
    };
    // $2000 and $2C00 address different nametables under either mirroring.
    write_video(0x2000, std::bit_cast<std::array<u8, 1024>>(scene.nametables[0]));
    write_video(0x2C00, std::bit_cast<std::array<u8, 1024>>(scene.nametables[1]));
    write_video(0x3F00, scene.background_palettes);
    write_video(0x3F10, scene.sprite_palettes);
    write_video(0x3F00, std::array{scene.backdrop});
    write(0x2003, 0);
    for (const u8 byte : std::bit_cast<std::array<u8, 256>>(scene.sprites)) write(0x2004, byte);

    const Band& band = scene.bands[0];
    write(0x2005, band.scroll_x);
    write(0x2005, band.scroll_y % 240);
    write(0x2000, band.scroll_x / 256 | band.scroll_y / 240 << 1 | scene.sprite_table << 3 |
                      scene.background_table << 4 | (scene.tall_sprites ? 0x20 : 0));
    write(0x2001, 0x18 | (scene.hide_left_background ? 0 : 2) | (scene.hide_left_sprites ? 0 : 4));
    return program;
}

}  // namespace sixty::reference
