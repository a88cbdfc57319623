#include "sixty/tools/packer/accents.hpp"

#include <vector>

#include <utf8proc.h>

namespace sixty {

// Full NFC would first split some characters in two, which would shift a font's later glyphs.
std::string compose_accents(std::string_view text) {
    // The library writes the UTF-8 over the code points, and ends it with a zero.
    std::vector<utf8proc_int32_t> codes(text.size() + 1);
    const auto count =
        utf8proc_decompose(reinterpret_cast<const u8*>(text.data()), std::ssize(text), codes.data(),
                           std::ssize(codes), UTF8PROC_STABLE);
    if (count < 0) return std::string(text);
    const auto bytes = utf8proc_reencode(codes.data(), count, UTF8PROC_COMPOSE);
    return {reinterpret_cast<const char*>(codes.data()), static_cast<usize>(bytes)};
}

bool is_combining_mark(u32 code) {
    return utf8proc_category(static_cast<utf8proc_int32_t>(code)) == UTF8PROC_CATEGORY_MN;
}

}  // namespace sixty
