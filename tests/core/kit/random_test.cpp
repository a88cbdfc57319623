#include "sixty/core/kit/random.hpp"

#include <gtest/gtest.h>

namespace sixty {
namespace {

TEST(Random, PairsOfRollsPassAChiSquaredTestFromAnyState) {
    for (const u32 state : {0U, 1U, UINT32_MAX}) {
        Random random{state};
        std::array<int, 36> counts{};
        for (int pair = 0; pair < 36'000; ++pair) {
            const int first = random.between(1, 6);
            ++counts.at((first - 1) * 6 + random.below(6));
        }
        double chi_squared = 0;
        for (const int count : counts) chi_squared += (count - 1000.0) * (count - 1000.0) / 1000;
        // These are the 0.1% points of the distribution for 35 degrees of freedom.
        EXPECT_GT(chi_squared, 14.7);
        EXPECT_LT(chi_squared, 66.6);
    }
}

}  // namespace
}  // namespace sixty
