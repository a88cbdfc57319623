// Compresses data. This header has no decompressor.
#pragma once

#include <string>

namespace sixty {

// A deflate stream cannot unpack to more than this many times its own size. A reader checks that
// before it sets memory aside for a size that a header claims.
inline constexpr std::size_t max_deflate_ratio = 1032;

// Returns the bytes as a zlib stream, at the highest compression level.
std::string zlib_compress(std::string_view bytes);

}  // namespace sixty
