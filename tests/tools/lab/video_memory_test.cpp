#include "sixty/tools/lab/model/video_memory.hpp"

#include <gtest/gtest.h>

namespace sixty::lab {
namespace {

TEST(VideoMemory, ShowsEachPatternWhereItIsUsed) {
    Scene scene;
    scene.pattern_ram[0x21].paint(3, 4, 2);
    scene.background_palettes[6] = 0x16;
    scene.sprite_palettes[14] = 0x2A;
    scene.nametables[1].tiles[2][5] = 0x21;
    scene.nametables[1].set_palette(5, 2, 1);
    scene.sprites[17] = {.y = 50, .tile = 0x21, .flags = 3};
    const Rgba red = Rgba::opaque(colour_rgb[0x16]);

    EXPECT_EQ(draw_patterns(scene, scene.pattern_ram, 1).at(8 + 3, 16 + 4), red);
    EXPECT_EQ(draw_nametables(scene, scene.bands[0]).at(256 + 40 + 3, 16 + 4), red);
    EXPECT_EQ(draw_sprites(scene).at(8 + 3, 16 + 4), Rgba::opaque(colour_rgb[0x2A]));
    scene.arrangement = Arrangement::stacked;
    EXPECT_EQ(draw_nametables(scene, scene.bands[0]).at(40 + 3, 240 + 16 + 4), red);
    scene.bands[1].top = 16;
    EXPECT_EQ(main_band(scene), 1);
}

}  // namespace
}  // namespace sixty::lab
