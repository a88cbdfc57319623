#include <random>

#include <gtest/gtest.h>

#include "sixty/platform/host/button_latch.hpp"
#include "sixty/platform/host/frame_pacer.hpp"

namespace sixty {
namespace {

using namespace std::chrono_literals;

// The frames run at each refresh of ten minutes, with each wake-up as much as 1.5 ms late.
std::vector<int> frames_by_refresh(i64 hertz) {
    std::mt19937 random(1);
    FramePacer pacer;
    std::vector<int> frames;
    FramePacer::Duration last{};
    for (i64 refresh = 1; refresh <= 600 * hertz; ++refresh) {
        const FramePacer::Duration now(refresh * 1'000'000'000 / hertz + random() % 1'500'000);
        frames.push_back(pacer.frames_due(now - std::exchange(last, now)));
    }
    return frames;
}

TEST(FramePacer, GivesSixtyFramesASecondOnAnyDisplay) {
    for (const int hertz : {30, 50, 59, 60, 75, 120, 144, 240}) {
        const std::vector<int> frames = frames_by_refresh(hertz);
        EXPECT_NEAR(std::accumulate(frames.begin(), frames.end(), 0), 36000, 1) << hertz;
        EXPECT_EQ(std::ranges::max(frames), (60 + hertz - 1) / hertz) << hertz;
    }
}

TEST(FramePacer, JitterNeverSkipsOrDoublesAFrameAt60Or30Hertz) {
    EXPECT_EQ(frames_by_refresh(60), std::vector(36000, 1));
    EXPECT_EQ(frames_by_refresh(30), std::vector(18000, 2));
}

TEST(FramePacer, CatchesUpOnlyALittleAfterAStall) {
    FramePacer pacer;
    EXPECT_EQ(pacer.frames_due(5s), 4);
    EXPECT_EQ(pacer.frames_due(16667us), 1);
}

TEST(FramePacer, SleepingAsItAsksBringsOneFrame) {
    FramePacer pacer;
    FramePacer::Duration slept{};
    for (int frame = 0; frame < 600; ++frame) {
        const auto nap = pacer.time_to_next_frame();
        slept += nap;
        ASSERT_EQ(pacer.frames_due(nap), 1);
    }
    EXPECT_LT(abs(slept - 10s), 17ms);
}

std::string next_frames(ButtonLatch& latch, int count) {
    std::string levels;
    for (int frame = 0; frame < count; ++frame) levels += latch.take() ? '#' : '.';
    return levels;
}

TEST(ButtonLatch, ATapOrAGapShorterThanAFrameShowsForOne) {
    ButtonLatch latch;
    for (const bool down : {true, false}) latch.set(down);
    EXPECT_EQ(next_frames(latch, 3), "#..");
    latch.set(true);
    EXPECT_EQ(next_frames(latch, 2), "##");
    for (const bool down : {false, true}) latch.set(down);
    EXPECT_EQ(next_frames(latch, 3), ".##");
}

TEST(ButtonLatch, ABacklogOfTapsStaysShort) {
    ButtonLatch latch;
    for (int change = 0; change < 100; ++change) latch.set(change % 2 == 0);
    EXPECT_EQ(next_frames(latch, 6), "#.#...");
}

}  // namespace
}  // namespace sixty
