#include "sixty/core/base/hash.hpp"

#include <random>

#include <gtest/gtest.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace sixty {
namespace {

// The lengths cover no block, one, two and three, each with every kind of remainder.
TEST(Hash, AgreesWithTheLibraryAtEveryLengthAndAlignment) {
    std::mt19937 random(60);
    std::vector<std::byte> bytes(3300);
    for (std::byte& byte : bytes) byte = static_cast<std::byte>(random());
    for (usize size = 0; size <= 3200; ++size) {
        const auto input = std::span(bytes).subspan(size % 37, size);
        ASSERT_EQ(hash_bytes(input), XXH3_64bits(input.data(), input.size())) << size;
    }
}

}  // namespace
}  // namespace sixty
