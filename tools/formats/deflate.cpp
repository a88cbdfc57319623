#include "sixty/tools/formats/deflate.hpp"

#include <memory>
#include <new>

#include <libdeflate.h>

namespace sixty {

// At its highest level, libdeflate makes a cartridge about 7% smaller than zlib does.
std::string zlib_compress(std::string_view bytes) {
    constexpr int highest_level = 12;
    const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor(
        libdeflate_alloc_compressor(highest_level), libdeflate_free_compressor);
    if (!compressor) throw std::bad_alloc();
    std::string packed(libdeflate_zlib_compress_bound(compressor.get(), bytes.size()), '\0');
    packed.resize(libdeflate_zlib_compress(compressor.get(), bytes.data(), bytes.size(),
                                           packed.data(), packed.size()));
    return packed;
}

}  // namespace sixty
