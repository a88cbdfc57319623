#include "sixty/core/kit/sprite_list.hpp"

#include <set>

#include <gtest/gtest.h>

#include "sixty/core/video/picture_chip.hpp"

namespace sixty {
namespace {

enum class Animation : u8 { only };

// One 8x16 piece with its origin at the top left, and an uneven design.
class Sprites : public testing::Test {
protected:
    Sprites() {
        for (int y = 0; y < 16; ++y) {
            for (int x = 0; x < 8; ++x) patterns[0][y / 8].paint(x, y % 8, value(x, y));
        }
        art.animations = animations;
        art.animation_frames = frames;
        art.sprite_pieces = pieces;
        art.sprite_patterns = patterns;
    }

    static int value(int x, int y) { return (x * x + y * 5 + y / 4) % 3 + 1; }

    Picture draw(u32 frame, const auto& add_sprites) const {
        Scene scene;
        scene.backdrop = 0;
        scene.sprite_palettes = {0, 1, 2, 3};
        SpriteList list(art, scene);
        add_sprites(list);
        list.finish(frame);
        scene.background_palettes.fill(0);
        Picture picture{};
        render(scene, picture);
        return picture;
    }

    // Which of `count` sprites in a row show on this frame. The first two are pinned.
    std::set<int> visible(u32 frame, int count) const {
        const Picture picture = draw(frame, [&](SpriteList& list) {
            for (int number = 0; number < count; ++number) {
                if (number == 2) list.pin();
                list.add(Animation::only, 0, number * 8, 100);
            }
        });
        std::set<int> numbers;
        for (int x = 0; x < screen_width; ++x) {
            if (picture[100][x] != 0) numbers.insert(x / 8);
        }
        return numbers;
    }

    std::array<AnimationRecord, 1> animations{{{{0, 1}, 1}}};
    std::array<AnimationFrame, 1> frames{{{{0, 1}, 1}}};
    std::array<SpritePiece, 1> pieces{};
    std::array<TallPattern, 1> patterns{};
    Art art;
};

TEST_F(Sprites, SlideOffTheLeftAndTopEdgesAPixelAtATime) {
    for (const bool flipped : {false, true}) {
        const Picture picture = draw(0, [&](SpriteList& list) {
            list.add(Animation::only, 0, flipped ? 5 : -3, flipped ? 11 : -5,
                     {.mirrored = flipped, .upside_down = flipped});
        });
        for (int y = 1; y < 20; ++y) {
            for (int x = 0; x < 10; ++x) {
                const int inside = flipped ? value(4 - x, 10 - y) : value(x + 3, y + 5);
                ASSERT_EQ(picture[y][x], x < 5 && y < 11 ? inside : 0) << x << " " << y;
            }
        }
    }
}

TEST_F(Sprites, EightOnALineNeverFlicker) {
    for (u32 frame = 0; frame < 10; ++frame) EXPECT_EQ(visible(frame, 8).size(), 8U);
}

TEST_F(Sprites, OnACrowdedLineThePinnedStayAndAllOthersTakeTurns) {
    for (int count = 9; count <= 24; ++count) {
        std::set<int> ever_seen;
        for (int frame = 0; frame < count; ++frame) {
            std::set<int> seen = visible(frame, count);
            ASSERT_TRUE(seen.contains(0) && seen.contains(1));
            ever_seen.merge(seen);
        }
        EXPECT_EQ(std::ssize(ever_seen), count);
    }
}

}  // namespace
}  // namespace sixty
