// The kinds of file that ImageMagick can write are checked against it, in cli/pictures_test.sh.
#include "sixty/tools/formats/picture_file.hpp"

#include <gmock/gmock.h>

#include "sixty/tests/support/binary.hpp"
#include "sixty/tests/support/scratch.hpp"
#include "sixty/tools/formats/deflate.hpp"

namespace sixty::test::pictures {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string refusal(const std::string& bytes, const Path& path) {
    return error_of([&] { decode_picture(bytes, path); });
}

std::string big_endian(i64 value) {
    return u8s({value >> 24, value >> 16, value >> 8, value});
}

std::string png_chunk(const std::string& type, const std::string& body) {
    u32 crc = ~0U;
    for (const char byte : type + body) {
        crc ^= static_cast<u8>(byte);
        for (int bit = 0; bit < 8; ++bit) crc = crc >> 1 ^ (crc & 1) * 0xEDB88320;
    }
    return big_endian(std::ssize(body)) + type + body + big_endian(~crc);
}

std::string png(int width, int depth, int colour_type, const std::string& chunks,
                const std::string& row, int height = 1) {
    return "\x89PNG\r\n\x1A\n" +
           png_chunk("IHDR",
                     big_endian(width) + big_endian(height) + u8s({depth, colour_type, 0, 0, 0})) +
           chunks + png_chunk("IDAT", zlib_compress('\0' + row)) + png_chunk("IEND", "");
}

TEST(Png, ColourSpaceChunksChangeNoColour) {
    std::string primaries;
    for (const int value : {31270, 32900, 64000, 33000, 21000, 71000, 15000, 6000})
        primaries += big_endian(value);
    for (const std::string& space :
         {std::string(), png_chunk("gAMA", big_endian(100000)),
          png_chunk("gAMA", big_endian(25000)) + png_chunk("cHRM", primaries),
          png_chunk("iCCP", "odd" + zero_bytes(2) + zlib_compress("not a profile"))}) {
        const auto pixel = [&](int depth, int type, const std::string& row,
                               const std::string& more = "") {
            return decode_picture(png(1, depth, type, space + more, row), "a.png").image.at(0, 0);
        };
        EXPECT_EQ(pixel(2, 0, u8s({0x40})), Rgba::opaque(0x555555));
        EXPECT_EQ(pixel(8, 0, u8s({0x3A})), Rgba::opaque(0x3A3A3A));
        EXPECT_EQ(pixel(16, 0, u16s({0x3A3A})), Rgba::opaque(0x3A3A3A));
        EXPECT_EQ(pixel(8, 2, u8s({0xBA, 0x3A, 0x11})), Rgba::opaque(0xBA3A11));
        EXPECT_EQ(pixel(16, 2, u16s({0xBABA, 0x3A3A, 0x1111})), Rgba::opaque(0xBA3A11));
        EXPECT_EQ(pixel(1, 3, u8s({0}), png_chunk("PLTE", u8s({0xBA, 0x3A, 0x11}))),
                  Rgba::opaque(0xBA3A11));
        EXPECT_EQ(pixel(8, 4, u8s({60, 128})), (Rgba{60, 60, 60, 128}));
        EXPECT_EQ(pixel(16, 6, u16s({0x0101, 0x2020, 0x4040, 0x8080})), (Rgba{1, 32, 64, 128}));
        EXPECT_EQ(pixel(8, 2, u8s({1, 2, 3}), png_chunk("tRNS", u8s({0, 1, 0, 2, 0, 3}))),
                  (Rgba{1, 2, 3, 0}));
    }
}

TEST(Png, AnIndexedFileKeepsIndicesOfEqualColours) {
    const std::string palette =
        png_chunk("PLTE", u8s({1, 2, 3, 9, 9, 9, 9, 9, 9})) + png_chunk("tRNS", u8s({0}));
    const PictureFile picture = decode_picture(png(4, 2, 3, palette, u8s({0b10'01'00'11})), "a");
    EXPECT_THAT(picture.indices.pixels, ElementsAre(2, 1, 0, 3));
    const Rgba grey = Rgba::opaque(0x090909);
    EXPECT_THAT(picture.palette, ElementsAre(Rgba{1, 2, 3, 0}, grey, grey, Rgba::opaque(0)));
    EXPECT_THAT(picture.image.pixels, ElementsAre(grey, grey, Rgba{1, 2, 3, 0}, Rgba::opaque(0)));

    const PictureFile again =
        decode_picture(encode_png(IndexedImage{picture.palette, picture.indices}), "b");
    EXPECT_EQ(again.palette, picture.palette);
    EXPECT_EQ(again.indices, picture.indices);
}

TEST(Png, AnimationDamageAndSizeAreReported) {
    const std::string animated =
        png(1, 8, 0, png_chunk("acTL", big_endian(2) + big_endian(0)), "x");
    EXPECT_THAT(decode_picture(animated, "a").warnings, ElementsAre(HasSubstr("animated PNG")));
    EXPECT_THAT(decode_picture(png(1, 8, 0, "", "x"), "a").warnings, testing::IsEmpty());
    EXPECT_THAT(refusal(animated.substr(0, 40), "a"), HasSubstr("cut short"));
    EXPECT_THAT(refusal(png(4096, 8, 6, "", "x", 4096), "a"), HasSubstr("cut short"));
    EXPECT_THAT(refusal(png(4097, 8, 6, "", "x", 4096), "a"), HasSubstr("limit of 4096x4096"));
}

// `table` is a palette, or masks that follow the header.
std::string bmp(int width, int height, int bits, int coding, const std::string& table,
                const std::string& pixels, int header_size = 40) {
    std::string header = u32s({header_size, width, height}) + u16s({1, bits}) + u32s({coding});
    header.resize(header_size);
    return "BM" + u32s({0, 0, 14 + header_size + std::ssize(table)}) + header + table + pixels;
}

std::vector<u8> indices_of(const std::string& file) {
    return decode_picture(file, "a.bmp").indices.pixels;
}

TEST(Bmp, RowsGoUpUnlessTheHeightIsNegative) {
    const std::string palette = u32s({0x102030, 0x405060});
    const std::string rows = u8s({0x80, 0, 0, 0, 0x40});
    for (const int header_size : {16, 40, 52, 56, 64, 108, 124})
        EXPECT_THAT(indices_of(bmp(2, 2, 1, 0, palette, rows, header_size)),
                    ElementsAre(0, 1, 1, 0));
    EXPECT_THAT(indices_of(bmp(2, -2, 2, 0, palette, rows)), ElementsAre(2, 0, 1, 0));
    EXPECT_THAT(decode_picture(bmp(2, 2, 8, 0, palette, zero_bytes(8)), "a").palette,
                ElementsAre(Rgba::opaque(0x102030), Rgba::opaque(0x405060)));
}

TEST(Bmp, RunsCanAlternateQuoteAndJump) {
    EXPECT_THAT(indices_of(bmp(5, 2, 4, 2, zero_bytes(64),
                               u8s({5, 0x12, 0, 0, 0, 5, 0x34, 0x56, 0x70, 0, 0, 1}))),
                ElementsAre(3, 4, 5, 6, 7, 1, 2, 1, 2, 1));
    EXPECT_THAT(
        indices_of(bmp(4, 2, 8, 1, zero_bytes(64), u8s({0, 3, 1, 2, 3, 0, 0, 2, 0, 1, 200, 9}))),
        ElementsAre(0, 0, 0, 9, 1, 2, 3, 0));
}

TEST(Bmp, ChannelsAreWidenedToTheirFullRange) {
    const auto pixel = [](int bits, int coding, const std::string& masks, i64 value) {
        return decode_picture(bmp(1, 1, bits, coding, masks, u32s({value})), "a").image.at(0, 0);
    };
    // 16/31 of 255 is 132, and 32/63 of it is 130.
    EXPECT_EQ(pixel(16, 0, "", 31 << 10 | 16 << 5), (Rgba{255, 132, 0, 255}));
    EXPECT_EQ(pixel(16, 3, u32s({0xF800, 0x07E0, 0x001F}), 32 << 5 | 31), (Rgba{0, 130, 255, 255}));
    EXPECT_EQ(pixel(16, 6, u32s({0x0F00, 0x00F0, 0x000F, 0xF000}), 0xF123), Rgba::opaque(0x112233));
    EXPECT_EQ(pixel(32, 3, u32s({0xFF000000, 0xFF0000, 0xFF00}), 0x01020304),
              Rgba::opaque(0x010203));
    EXPECT_EQ(pixel(32, 0, "", 0x00010203), Rgba::opaque(0x010203));
    EXPECT_EQ(pixel(32, 0, "", 0x80010203), (Rgba{1, 2, 3, 128}));
}

TEST(Bmp, BadFilesAreRefused) {
    EXPECT_THAT(refusal(bmp(4096, 4096, 24, 0, "", "abc"), "a"), HasSubstr("cut short"));
    EXPECT_THAT(refusal(bmp(4, 4, 8, 1, zero_bytes(4), u8s({4, 0})), "a"), HasSubstr("cut short"));
    EXPECT_THAT(refusal(bmp(4097, -4096, 8, 1, "", ""), "a"), HasSubstr("limit of 4096x4096"));
    EXPECT_THAT(refusal(bmp(-1, 1, 24, 0, "", "abc"), "a"), HasSubstr("no pixels"));
    EXPECT_THAT(refusal(bmp(1, 1, 0, 4, "", "abc"), "a"), HasSubstr("compression method 4"));
}

TEST(Chr, PatternsAreTwoPlanesAndGoSixteenAcross) {
    std::string bytes = zero_bytes(17 * 16);
    bytes[16 * 16 + 1] = 0b0101'0000;
    bytes[16 * 16 + 9] = 0b0011'0000;
    // The first pattern happens to hold Aseprite's signature.
    bytes.replace(4, 2, "\xE0\xA5");
    const PictureFile picture = decode_picture(bytes, "a.CHR");
    EXPECT_EQ(picture.image.width, 128);
    EXPECT_EQ(picture.image.height, 16);
    for (int x = 0; x < 4; ++x) {
        EXPECT_EQ(picture.indices.at(x, 9), x);
        EXPECT_EQ(picture.image.at(x, 9), Rgba::opaque(0x555555 * x));
    }
    EXPECT_THAT(refusal(bytes + "x", "a.chr"), HasSubstr("has 273 bytes"));
    EXPECT_THAT(refusal(zero_bytes((4 << 20) + 16), "a.chr"), HasSubstr("limit of 4096x4096"));
}

TEST(PictureFiles, OtherFormatsAreNamed) {
    const auto expect_named = [](const std::string& bytes, const Path& path, const char* name) {
        EXPECT_TRUE(is_picture(bytes, path)) << name;
        EXPECT_THAT(refusal(bytes, path), HasSubstr(name));
    };
    expect_named("gimp xcf v011", "a", "GIMP");
    expect_named("PK" + zero_bytes(28) + "mimetypeapplication/x-krita", "a", "Krita");
    expect_named("{\"modelVersion\":2}", "a.piskel", "Piskel");
    expect_named("version https://git-lfs.github.com/spec/v1", "a.png", "Git LFS");
    expect_named("", "a.bmp", "is empty");
    expect_named("words", "a.ase", "not a readable");
    EXPECT_FALSE(is_picture("BMX bikes are not bitmaps", "a.txt"));
    EXPECT_FALSE(is_picture("version 3\n", "a.fm2"));
}

}  // namespace
}  // namespace sixty::test::pictures
