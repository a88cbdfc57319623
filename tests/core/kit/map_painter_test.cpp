#include <set>

#include <gtest/gtest.h>

#include "sixty/core/kit/kit.hpp"
#include "sixty/tests/support/games.hpp"

namespace sixty {
namespace {

// Each pixel is worked out from the cartridge's tables, with no nametables.
Colour map_pixel(const Art& art, const MapArt& map, int x, int y, u32 time) {
    const CellArt cell = map.cells.in(art.cells)[x / 16 * map.rows + y / 16];
    const View<Metatile> frames = map.metatiles.in(art.metatiles).subspan(cell.whole);
    const Metatile& tile = frame_at(frames.first(frames[0].frames), time, true);
    const int value =
        art.banks[map.bank][tile.patterns[y % 16 / 8 * 2 + x % 16 / 8]].pixel(x % 8, y % 8);
    return value == 0 ? map.backdrop : map.palettes[4 * tile.palette + value];
}

TEST(MapPainter, ShowsTheMapFromAnyCameraUnderAStatusBarThatStaysPut) {
    const Game game = test::loader().open("adventure");
    const Art& art = game.cartridge().art();
    const MapArt& map = art.maps[0];
    Random random;
    std::optional<Picture> first;
    for (int trial = 0; trial < 24; ++trial) {
        const Camera camera{random.below(map.columns * 16 - 255),
                            trial == 0 ? -32 : random.below(map.rows * 16 - 239)};
        const u32 time = random.next();
        Scene scene;
        scene.banks = art.banks;
        MapPainter(scene, scene.bands[0], art, map, camera, time).paint();
        status_bar(art, scene, 32, BarFill::dark).at(3, 1).text("FIXED");
        Picture picture;
        render(scene, picture);
        if (!first) first = picture;
        for (int y = 0; y < screen_height; ++y) {
            for (int x = 0; x < screen_width; ++x) {
                const Colour expected =
                    y < 32 ? (*first)[y][x] : map_pixel(art, map, camera.x + x, camera.y + y, time);
                ASSERT_EQ(picture[y][x], expected) << x << ", " << y << " from " << camera.y;
            }
        }
    }
}

TEST(MapPainter, AsksOnlyAboutKindsThatMayChangeAndPaintsTheSame) {
    const Game game = test::loader().open("adventure");
    const Art& art = game.cartridge().art();
    const LevelMap map = game.rules().map(game.rules().level(0));
    const u8 doomed = *std::ranges::max_element(map.cells);
    const auto place = static_cast<int>(std::ranges::find(map.cells, doomed) - map.cells.begin());
    const Camera camera{place / map.rows * 16 - 100, place % map.rows * 16 - 100};
    std::set<u8> asked;
    const auto live_kind = [&](int column, int row) {
        asked.insert(map.kind(column, row));
        return map.kind(column, row) == doomed ? 0 : map.kind(column, row);
    };
    const auto picture_of = [&](const auto&... arguments) {
        Scene scene;
        scene.banks = art.banks;
        MapPainter(scene, scene.bands[0], art, art.maps[game.rules().level(0).map], camera, 0)
            .paint(arguments...);
        Picture picture;
        render(scene, picture);
        return picture;
    };
    const Picture quick = picture_of(map, live_kind, [&](u8 kind) { return kind == doomed; });
    EXPECT_EQ(asked, std::set{doomed});
    EXPECT_TRUE(quick == picture_of(map, live_kind));
    EXPECT_FALSE(quick == picture_of());
}

}  // namespace
}  // namespace sixty
