#include "sixty/core/kit/fixed.hpp"

#include <gtest/gtest.h>

namespace sixty {
namespace {

TEST(Fixed, RoundsTowardMinusInfinity) {
    static_assert(subpixels(255).whole() == 0 && subpixels(-1).whole() == -1);
    EXPECT_EQ((subpixels(3) * subpixels(128)).raw(), 1);
    EXPECT_EQ((subpixels(-3) * subpixels(128)).raw(), -2);
    EXPECT_EQ(floor_div(-1, 16), -1);
    EXPECT_EQ(floor_div(-16, 16), -1);
    EXPECT_EQ(wrap(-1, 16), 15);
}

TEST(Fixed, MultipliesWithoutLosingHighBits) {
    EXPECT_EQ(pixels(30000) * pixels(100), pixels(3'000'000));
}

TEST(Fixed, OverflowWraps) {
    constexpr Fixed wrapped = subpixels(INT32_MAX) + subpixels(1);
    EXPECT_EQ(wrapped.raw(), INT32_MIN);
    EXPECT_EQ(-wrapped, wrapped);
}

}  // namespace
}  // namespace sixty
