#include <gmock/gmock.h>

#include "sixty/tests/support/aseprite_files.hpp"
#include "sixty/tests/support/scratch.hpp"
#include "sixty/tools/formats/deflate.hpp"
#include "sixty/tools/formats/picture_file.hpp"

namespace sixty::test::ase {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr Rgba red{255, 0, 0, 255};
constexpr Rgba green{0, 255, 0, 255};
constexpr Rgba blue{0, 0, 255, 255};
constexpr Rgba clear{};

PictureFile read(const Header& header, const std::vector<Chunks>& frames) {
    return decode_picture(file(header, frames), "a.aseprite");
}

std::string refusal(const Header& header, const std::vector<Chunks>& frames) {
    return error_of([&] { read(header, frames); });
}

const std::string four_colours = palette(4, 0, {Rgba::opaque(0), red, green, blue});

TEST(Aseprite, FramesGoLeftToRightAndCelsAreCutToTheCanvas) {
    const std::string square = u16s({2, 2}) + zlib_compress(colours({blue, blue, red, green}));
    const PictureFile picture = read({.width = 2}, {{layer(), cel({.x = -1, .y = -1}, 2, square)},
                                                    {},
                                                    {cel({.x = 1, .y = -1}, 1, u16s({0}))}});
    EXPECT_THAT(picture.image.pixels, ElementsAre(green, clear, clear, clear, clear, red));
    EXPECT_THAT(picture.frame_milliseconds, ElementsAre(70, 10, 20));
    EXPECT_EQ(picture.frame_width(), 2);
    EXPECT_THAT(picture.palette, IsEmpty());
    EXPECT_THAT(picture.warnings, IsEmpty());
}

TEST(Aseprite, GreyPixelsAreAValueAndAnAlpha) {
    EXPECT_THAT(
        read({.width = 2, .bits = 16}, {{layer(), raw({}, 2, u8s({9, 255, 80, 40}))}}).image.pixels,
        ElementsAre(Rgba{9, 9, 9, 255}, Rgba{80, 80, 80, 40}));
}

TEST(Aseprite, HiddenAndReferenceLayersAreNotDrawn) {
    const Chunks chunks{layer({.flags = 0}),
                        layer({.flags = 65}),
                        layer({.flags = 0, .type = 1}),
                        layer({.type = 1, .depth = 1}),
                        layer({.depth = 2}),
                        layer({.type = 1, .opacity = 0}),
                        layer({.depth = 1}),
                        dot({.layer = 0}, red),
                        dot({.layer = 1}, red),
                        dot({.layer = 4}, red),
                        dot({.layer = 6, .x = 1}, green)};
    EXPECT_THAT(read({.width = 2}, {chunks}).image.pixels, ElementsAre(clear, green));
}

TEST(Aseprite, LayerAndCelOpacityMultiply) {
    const Chunks chunks{layer(), layer({.opacity = 102}), dot({}, red),
                        raw({.layer = 1, .opacity = 85}, 2, colours({blue, blue}))};
    // 255 * 2/5 * 1/3 = 34.
    EXPECT_THAT(read({.width = 2}, {chunks}).image.pixels,
                ElementsAre(Rgba{221, 0, 34, 255}, Rgba{0, 0, 255, 34}));
    // An old file has no layer opacity.
    EXPECT_EQ(read({.flags = 0}, {chunks}).image.at(0, 0), (Rgba{170, 0, 85, 255}));
}

TEST(Aseprite, AComposedGroupIsBlendedAsOneLayer) {
    const Chunks chunks{layer(),
                        layer({.type = 1, .opacity = 51}),
                        layer({.depth = 1}),
                        layer({.depth = 1}),
                        dot({}, red),
                        dot({.layer = 2}, green),
                        dot({.layer = 3}, blue)};
    EXPECT_THAT(read({.flags = 3}, {chunks}).image.pixels, ElementsAre(Rgba{204, 0, 51, 255}));
    EXPECT_THAT(read({.flags = 1}, {chunks}).image.pixels, ElementsAre(blue));
}

TEST(Aseprite, AZIndexMovesACelAmongTheLayers) {
    const auto top = [](int bottom_flags, int bottom_z, int top_z) {
        return read({}, {{layer({.flags = bottom_flags}), layer(), layer(),
                          dot({.z = bottom_z}, red), dot({.layer = 2, .z = top_z}, blue)}})
            .image.at(0, 0);
    };
    EXPECT_EQ(top(1, 1, 0), blue);
    EXPECT_EQ(top(1, 2, 0), red);
    EXPECT_EQ(top(1, 0, -1), blue);
    EXPECT_EQ(top(1, 0, -2), red);
    // Nothing goes behind the background.
    EXPECT_EQ(top(9, 0, -5), blue);
}

TEST(Aseprite, BlendModesFollowTheirEquations) {
    // The W3C's equations, worked in real numbers for these two colours, in the order of the modes.
    const Rgba under{200, 100, 40, 255};
    const Rgba over{60, 180, 130, 255};
    const std::vector<std::array<double, 3>> results{
        {60, 180, 130},       {47.1, 70.6, 20.4},   {212.9, 209.4, 149.6}, {170.9, 141.2, 40.8},
        {60, 100, 40},        {200, 180, 130},      {255, 255, 81.6},      {21.2, 35.4, 0},
        {94.1, 163.8, 44.2},  {177.2, 124.6, 41.2}, {140, 80, 90},         {165.9, 138.8, 129.2},
        {18.7, 178.7, 112.1}, {180.8, 105.8, 60.9}, {44.9, 164.9, 114.9},  {215.1, 115.1, 55.1},
        {255, 255, 170},      {140, 0, 0},          {255, 141.7, 78.5}};
    for (int mode = 0; mode < std::ssize(results); ++mode) {
        const Image image = read({.width = 2}, {{layer(), layer({.blend = mode}), dot({}, under),
                                                 raw({.layer = 1}, 2, colours({over, over}))}})
                                .image;
        const Rgba got = image.at(0, 0);
        EXPECT_THAT((std::array<double, 3>{1.0 * got.red, 1.0 * got.green, 1.0 * got.blue}),
                    testing::Pointwise(testing::DoubleNear(1), results[mode]))
            << mode;
        EXPECT_EQ(image.at(1, 0), over) << "over nothing, in mode " << mode;
    }
}

TEST(Aseprite, AnIndexedFileKeepsItsIndices) {
    const Header header{.width = 3, .bits = 8, .transparent = 2};
    const auto with_bottom = [&](int flags) {
        return read(header, {{four_colours, layer({.flags = flags}), layer(),
                              raw({}, 3, u8s({0, 1, 2})), raw({.layer = 1}, 3, u8s({2, 3, 2}))}});
    };
    EXPECT_THAT(with_bottom(1).indices.pixels, ElementsAre(0, 3, 2));
    EXPECT_THAT(with_bottom(1).palette,
                ElementsAre(Rgba::opaque(0), red, Rgba{0, 255, 0, 0}, blue));
    EXPECT_EQ(with_bottom(1).image.at(2, 0).alpha, 0);
    // On a background layer, the transparent index is a colour.
    EXPECT_THAT(with_bottom(9).indices.pixels, ElementsAre(0, 3, 2));
    EXPECT_THAT(with_bottom(9).image.pixels, ElementsAre(Rgba::opaque(0), blue, green));
}

TEST(Aseprite, ColoursOutsideThePaletteMakeAPictureOfPlainColours) {
    const PictureFile recoloured =
        read({.bits = 8}, {{four_colours, layer(), raw({}, 1, u8s({1}))},
                           {palette(4, 1, {blue}), cel({}, 1, u16s({0}))}});
    EXPECT_THAT(recoloured.image.pixels, ElementsAre(red, blue));
    EXPECT_THAT(recoloured.palette, IsEmpty());
    const PictureFile faded =
        read({.bits = 8}, {{four_colours, layer(), raw({.opacity = 9}, 1, u8s({1}))}});
    EXPECT_THAT(faded.image.pixels, ElementsAre(Rgba{255, 0, 0, 9}));
    EXPECT_THAT(faded.indices.pixels, IsEmpty());
}

TEST(Aseprite, OldPaletteChunksCountUnlessThereIsANewOne) {
    const auto colour = [](Chunks chunks) {
        chunks.insert(chunks.end(), {layer(), raw({}, 1, u8s({1}))});
        return read({.bits = 8}, {chunks}).image.at(0, 0);
    };
    const std::string packets = u16s({1}) + u8s({1, 1, 63, 21, 0});
    EXPECT_EQ(colour({chunk(0x04, packets)}), (Rgba{63, 21, 0, 255}));
    EXPECT_EQ(colour({chunk(0x11, packets)}), (Rgba{255, 85, 0, 255}));
    EXPECT_EQ(colour({four_colours, chunk(0x04, packets)}), red);
}

TEST(Aseprite, TilesAreFlippedDiagonallyFirst) {
    const auto drawn = [](int flags, i64 cell) {
        return read({.width = 2, .height = 2, .bits = 8},
                    {{palette(5, 4, {red}), tileset(flags, 2, 2, 2, u8s({4, 4, 4, 4, 1, 2, 3, 4})),
                      layer({.type = 2}), tilemap({.x = -2}, 2, 1, u32s({1, cell}))}})
            .indices.pixels;
    };
    EXPECT_THAT(drawn(6, 1), ElementsAre(1, 2, 3, 4));
    EXPECT_THAT(drawn(6, 1 | x_flip), ElementsAre(2, 1, 4, 3));
    EXPECT_THAT(drawn(6, 1 | y_flip), ElementsAre(3, 4, 1, 2));
    EXPECT_THAT(drawn(6, 1 | diagonal_flip), ElementsAre(1, 3, 2, 4));
    EXPECT_THAT(drawn(6, 1 | diagonal_flip | x_flip), ElementsAre(3, 1, 4, 2));
    EXPECT_THAT(drawn(6, 0), ElementsAre(0, 0, 0, 0));
    EXPECT_THAT(drawn(6, 2), ElementsAre(0, 0, 0, 0));
    // A tileset that links to another file and also has its tiles here can be drawn.
    EXPECT_THAT(drawn(7, 1), ElementsAre(1, 2, 3, 4));
    // The first tilemaps had another number for an empty cell.
    EXPECT_THAT(drawn(2, 0), ElementsAre(4, 4, 4, 4));
    EXPECT_THAT(drawn(2, 0xFFFFFFFF), ElementsAre(0, 0, 0, 0));
    EXPECT_THAT(error_of([&] { drawn(5, 1); }),
                HasSubstr("\"ink\" takes its tiles from an external tileset"));
}

TEST(Aseprite, TagsAreWrittenOutInPlayingOrder) {
    const auto played = [](int first, int last, int direction, int repeats) {
        const auto tags = read({}, {{tag(first, last, direction, repeats)}, {}, {}, {}}).tags;
        EXPECT_EQ(tags.at(0).name, "walk");
        EXPECT_EQ(tags.at(0).loops, repeats == 0);
        return tags.at(0).frames;
    };
    EXPECT_THAT(played(1, 3, 0, 0), ElementsAre(1, 2, 3));
    EXPECT_THAT(played(1, 3, 1, 0), ElementsAre(3, 2, 1));
    EXPECT_THAT(played(1, 3, 2, 0), ElementsAre(1, 2, 3, 2));
    EXPECT_THAT(played(1, 3, 3, 0), ElementsAre(3, 2, 1, 2));
    EXPECT_THAT(played(0, 1, 0, 2), ElementsAre(0, 1, 0, 1));
    EXPECT_THAT(played(0, 2, 2, 1), ElementsAre(0, 1, 2));
    EXPECT_THAT(played(0, 2, 2, 3), ElementsAre(0, 1, 2, 1, 0, 1, 2));
    EXPECT_THAT(played(2, 2, 2, 0), ElementsAre(2));
    EXPECT_THAT(played(2, 9, 0, 0), ElementsAre(2, 3));
}

TEST(Aseprite, WhatCannotBeKeptIsReportedOnce) {
    const auto expect_warning = [](const Chunks& chunks, const char* words) {
        EXPECT_THAT(
            read({}, {chunks}).warnings,
            ElementsAre(testing::AllOf(testing::StartsWith("a.aseprite: "), HasSubstr(words))));
    };
    expect_warning({chunk(0x2022, ""), chunk(0x2022, "")}, "slices");
    expect_warning({chunk(0x3000, "")}, "kind of chunk");
    expect_warning({layer({.type = 9}), dot({}, red)}, "kind of layer");
    expect_warning({layer({.blend = 19})}, "kind of blend mode");
    expect_warning({layer(), cel({}, 9, "")}, "kind of cel");
    expect_warning({layer(), cel({}, 1, u16s({0}))}, "linked to a cel that is not there");
    expect_warning({tag(1, 1, 0, 0)}, "\"walk\" names frames");
    EXPECT_THAT(read({.pixel_width = 2}, {{}}).warnings, ElementsAre(HasSubstr("ratio of 2:1")));
}

TEST(Aseprite, DamageIsRefused) {
    const std::string whole = file({}, {{layer(), dot({}, red)}});
    for (usize size = 6; size < whole.size(); ++size)
        EXPECT_THAT(error_of([&] { decode_picture(whole.substr(0, size), "a"); }),
                    HasSubstr("cut short"));
    EXPECT_THAT(refusal({.bits = 24}, {{}}), HasSubstr("colour depth"));
    EXPECT_THAT(refusal({}, {{dot({}, red)}}), HasSubstr("a layer that is not there"));
    EXPECT_THAT(refusal({}, {{layer(), layer({.depth = 1})}}),
                HasSubstr("a group that is not there"));
    EXPECT_THAT(refusal({}, {{layer(), cel({}, 2, u16s({1, 1}) + zlib_compress("abc"))}}),
                HasSubstr("cannot be unpacked"));
    EXPECT_THAT(refusal({}, {{layer(), cel({}, 2, u16s({4096, 4096}) + zlib_compress("abc"))}}),
                HasSubstr("pixels are missing"));
}

TEST(Aseprite, InputPastALimitIsRefused) {
    EXPECT_THAT(refusal({}, std::vector<Chunks>(4097)), HasSubstr("limit of 4096 frames"));
    EXPECT_THAT(refusal({.width = 4096, .height = 2049}, {{}, {}}),
                HasSubstr("limit of 4096x4096"));
    EXPECT_THAT(refusal({}, {Chunks(1025, layer())}), HasSubstr("limit of 1024 layers"));
    EXPECT_THAT(refusal({}, {{layer({.depth = 17})}}), HasSubstr("limit of 16 groups"));
    EXPECT_THAT(refusal({}, {Chunks(1025, tag(0, 0, 0, 0))}), HasSubstr("limit of 1024 tags"));
    EXPECT_THAT(refusal({}, {{tag(0, 1, 0, 32769)}, {}}),
                HasSubstr("limit of 65536 frames in its tags"));
    EXPECT_THAT(refusal({}, {{layer(), cel({}, 2, u16s({4096, 4097}))}}),
                HasSubstr("limit of 64 MiB"));
    EXPECT_THAT(refusal({}, {{layer()}, Chunks(65537, dot({}, red))}),
                HasSubstr("limit of 65536 cels"));

    // One small tile fills a huge canvas on each of five layers.
    Chunks chunks{tileset(6, 2, 128, 128, zero_bytes(2 * 128 * 128))};
    for (int index = 0; index < 5; ++index)
        chunks.insert(chunks.end(),
                      {layer({.type = 2}), tilemap({.layer = index}, 32, 32, zero_bytes(4096))});
    EXPECT_THAT(refusal({.width = 4096, .height = 4096, .bits = 8}, {chunks}),
                HasSubstr("limit of 67 million"));
}

}  // namespace
}  // namespace sixty::test::ase
