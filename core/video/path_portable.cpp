// The path that any processor can run. It uses 128-bit vectors on Arm and the web. Elsewhere the
// compiler does what it can with them, and colours are looked up one at a time.
#include "sixty/core/video/paths.hpp"

#if defined(__aarch64__)
#include <arm_neon.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

namespace sixty::portable {

using Bytes = u8x16;
using Words = u64x2;

inline Bytes repeated(u8x16 lane) {
    return lane;
}

inline Bytes look_up(Bytes table, Bytes indices) {
#if defined(__aarch64__)
    return vqtbl1q_u8(table, indices);
#elif defined(__wasm_simd128__)
    return Bytes(wasm_i8x16_swizzle(v128_t(table), v128_t(indices)));
#else
    const auto entries = read_at<std::array<u8, 16>>(&table);
    const auto eight = [&](u64 packed) {
        u64 found = 0;
        for (int bit = 0; bit < 64; bit += 8) found |= u64{entries[packed >> bit & 15]} << bit;
        return found;
    };
    return Bytes(Words{eight(Words(indices)[0]), eight(Words(indices)[1])});
#endif
}

inline bool is_zero(Words words) {
    return (words[0] | words[1]) == 0;
}

inline Words read_rows(const u8* from) {
    return Words{read_at<u64>(from), read_at<u64>(from + screen_width)};
}

inline Bytes select(Bytes mask, Bytes where_set, Bytes elsewhere) {
    return elsewhere ^ ((where_set ^ elsewhere) & mask);
}

#include "sixty/core/video/painters.hpp"

}  // namespace sixty::portable
