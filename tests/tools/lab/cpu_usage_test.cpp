#include "sixty/tools/lab/model/cpu_usage.hpp"

#include <gtest/gtest.h>

#include "sixty/core/console/hook_limits.hpp"
#include "sixty/tests/support/games.hpp"

namespace sixty::lab {
namespace {

TEST(CpuUsage, OfBuiltInCodeIsThatOfItsImage) {
    const Game game = test::loader().open("platformer");
    const std::vector<Input> inputs(20, {{holding(Button::right)}});
    Simulation built_in(game, {.level = 1}, inputs);
    Simulation interpreted(test::interpreted(game), {.level = 1}, inputs);
    const std::vector<FrameUsage> all = measure_usage(interpreted, 1, 99);
    ASSERT_EQ(all.size(), 20U);
    const FrameUsage tenth = measure_usage(built_in, 10, 10).at(0);
    EXPECT_EQ(std::pair(tenth.update, tenth.draw), std::pair(all[9].update, all[9].draw));
    // Drawing fills 960 tiles, so it must take more instructions than that.
    EXPECT_GT(tenth.draw, 960U);
    EXPECT_GT(tenth.update, 0U);
}

TEST(CpuUsage, EndsOnTheFrameThatSpendsTheWholeBudget) {
    std::vector<Input> inputs(9);
    inputs[4].pads[0] = Pad{5};
    Simulation simulation(test::loader().open(test::source_path("tests/games/faulty")), {}, inputs);
    const std::vector<FrameUsage> frames = measure_usage(simulation, 1, 9);
    ASSERT_EQ(frames.size(), 5U);
    EXPECT_EQ(frames[4].update, frame_limits.instructions);
}

}  // namespace
}  // namespace sixty::lab
