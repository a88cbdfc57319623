// Puts Aseprite files together, by the layout in Aseprite's docs/ase-file-specs.md.
#pragma once

#include "sixty/tests/support/binary.hpp"
#include "sixty/tools/formats/deflate.hpp"
#include "sixty/tools/formats/png.hpp"

namespace sixty::test::ase {

using Chunks = std::vector<std::string>;

inline std::string sized(const std::string& body) {
    return u32s({std::ssize(body) + 4}) + body;
}

inline std::string chunk(int type, const std::string& body) {
    return sized(u16s({type}) + body);
}

inline std::string text(const std::string& letters) {
    return u16s({std::ssize(letters)}) + letters;
}

inline std::string colours(const std::vector<Rgba>& pixels) {
    std::string bytes;
    for (const Rgba pixel : pixels) bytes += u8s({pixel.red, pixel.green, pixel.blue, pixel.alpha});
    return bytes;
}

struct Header {
    int width = 1;
    int height = 1;
    int bits = 32;
    int flags = 1;
    int transparent = 0;
    int pixel_width = 1;
};

// Frame N lasts 10 N ms. So the first has no time of its own, and takes the header's 70 ms.
inline std::string file(const Header& header, const std::vector<Chunks>& frames) {
    std::string bytes =
        u16s({0xA5E0, std::ssize(frames), header.width, header.height, header.bits}) +
        u32s({header.flags}) + u16s({70}) + u32s({0, 0, header.transparent}) + u16s({0}) +
        u8s({header.pixel_width, 1}) + zero_bytes(92);
    for (i64 frame = 0; frame < std::ssize(frames); ++frame) {
        const i64 count = std::ssize(frames[frame]);
        std::string body =
            u16s({0xF1FA, std::min<i64>(count, 0xFFFF), 10 * frame, 0}) + u32s({count});
        for (const std::string& one : frames[frame]) body += one;
        bytes += sized(body);
    }
    return sized(bytes);
}

struct LayerFields {
    int flags = 1;
    int type = 0;
    int depth = 0;
    int blend = 0;
    int opacity = 255;
};

inline std::string layer(const LayerFields& fields = {}) {
    return chunk(0x2004, u16s({fields.flags, fields.type, fields.depth, 0, 0, fields.blend}) +
                             u32s({fields.opacity}) + text("ink") +
                             (fields.type == 2 ? u32s({7}) : ""));
}

struct CelFields {
    int layer = 0;
    int x = 0;
    int y = 0;
    int opacity = 255;
    int z = 0;
};

inline std::string cel(const CelFields& fields, int type, const std::string& body) {
    return chunk(0x2005, u16s({fields.layer, fields.x, fields.y}) + u8s({fields.opacity}) +
                             u16s({type, fields.z}) + zero_bytes(5) + body);
}

inline std::string raw(const CelFields& fields, int width, const std::string& row) {
    return cel(fields, 0, u16s({width, 1}) + row);
}

inline std::string dot(const CelFields& fields, Rgba colour) {
    return raw(fields, 1, colours({colour}));
}

inline std::string palette(int size, int first, const std::vector<Rgba>& entries) {
    std::string body = u32s({size, first, first + std::ssize(entries) - 1, 0, 0});
    for (const Rgba entry : entries) body += u16s({1}) + colours({entry}) + text("name");
    return chunk(0x2019, body);
}

inline std::string tileset(int flags, int count, int width, int height, const std::string& pixels) {
    const std::string packed = zlib_compress(pixels);
    return chunk(0x2023, u32s({7, flags, count}) + u16s({width, height, 1}) + zero_bytes(14) +
                             text("tiles") + ((flags & 1) != 0 ? u32s({1, 0}) : "") +
                             ((flags & 2) != 0 ? u32s({std::ssize(packed)}) + packed : ""));
}

inline constexpr i64 x_flip = 0x80000000;
inline constexpr i64 y_flip = 0x40000000;
inline constexpr i64 diagonal_flip = 0x20000000;

inline std::string tilemap(const CelFields& fields, int width, int height,
                           const std::string& cells) {
    return cel(fields, 3,
               u16s({width, height, 32}) + u32s({0x1FFFFFFF, x_flip, y_flip, diagonal_flip}) +
                   zero_bytes(10) + zlib_compress(cells));
}

inline std::string tag(int first, int last, int direction, int repeats,
                       const std::string& name = "walk") {
    return chunk(0x2018, u16s({1}) + zero_bytes(8) + u16s({first, last}) + u8s({direction}) +
                             u16s({repeats}) + zero_bytes(10) + text(name));
}

}  // namespace sixty::test::ase
