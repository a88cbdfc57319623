// Pseudo-random numbers whose state is in RAM, so that a replay draws the same ones. This is a
// counter passed through a hash, so any four bytes are a good state, and zero is too.
#pragma once

#include "sixty/core/base/field.hpp"

namespace sixty {

struct Random {
    u32 SIXTY_FIELD(state, "Of the random numbers");

    constexpr u32 next() {
        // The step is 2^32 over the golden ratio, and the hash is MurmurHash3's finaliser.
        u32 bits = state += 0x9E37'79B9U;
        bits = (bits ^ bits >> 16) * 0x85EB'CA6BU;
        bits = (bits ^ bits >> 13) * 0xC2B2'AE35U;
        return bits ^ bits >> 16;
    }

    // Returns a number from 0 to `count` - 1, or 0 if `count` is not positive.
    constexpr int below(int count) {
        return static_cast<int>(u64{next()} * static_cast<u32>(std::max(count, 0)) >> 32);
    }
    // Returns a number from `least` to `most`, both included.
    constexpr int between(int least, int most) { return least + below(most - least + 1); }
    constexpr bool one_in(int count) { return below(count) == 0; }
};

}  // namespace sixty
