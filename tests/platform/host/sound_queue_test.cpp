#include "sixty/platform/host/sound_queue.hpp"

#include <random>

#include <gtest/gtest.h>

#include "sixty/platform/host/frame_pacer.hpp"

namespace sixty {
namespace {

struct Session {
    usize underruns = 0;
    usize dropped_frames = 0;
    double longest_delay_ms = 0;
};

// The display wakes the game up to 2 ms late each time, and the device runs on its own clock.
Session simulate(int seconds, int display_hertz, double device_speed) {
    std::mt19937 random(1);
    SoundQueue queue;
    FramePacer pacer;
    Session session;
    std::array<i16, SoundQueue::device_samples> block{};
    const Samples frame{};
    double device_time = 0;
    double last_wake = 0;
    for (int refresh = 1; refresh <= seconds * display_hertz; ++refresh) {
        const double wake =
            1.0 * refresh / display_hertz + static_cast<double>(random() % 2000) * 1e-6;
        while (device_time < wake) {
            queue.pull(block);
            device_time += block.size() / (sample_rate * device_speed);
        }
        const FramePacer::Duration elapsed(
            std::llround((wake - std::exchange(last_wake, wake)) * 1e9));
        for (int due = pacer.frames_due(elapsed); due > 0; --due) {
            const usize before = queue.length();
            queue.push(frame);
            if (queue.length() == before) ++session.dropped_frames;
        }
        // The newest sample waits for the queue, and for the block that the device is playing.
        const double delay =
            1000.0 * static_cast<double>(queue.length() + block.size()) / sample_rate;
        session.longest_delay_ms = std::max(session.longest_delay_ms, delay);
    }
    session.underruns = queue.underruns();
    return session;
}

void expect_smooth(int seconds, int display_hertz, double device_speed) {
    const Session session = simulate(seconds, display_hertz, device_speed);
    testing::Test::RecordProperty("delay_ms_at_" + std::to_string(display_hertz),
                                  std::to_string(session.longest_delay_ms));
    EXPECT_EQ(session.underruns, 0U) << display_hertz;
    EXPECT_EQ(session.dropped_frames, 0U) << display_hertz;
    EXPECT_LT(session.longest_delay_ms, 60) << display_hertz;
}

TEST(SoundQueue, AnHourWithAFastDeviceIsSmooth) {
    expect_smooth(3600, 60, 1.001);
}

TEST(SoundQueue, AnHourWithASlowDeviceIsSmooth) {
    expect_smooth(3600, 60, 0.999);
}

TEST(SoundQueue, OtherDisplaysAreSmoothToo) {
    for (const int hertz : {30, 75, 144}) {
        for (const double speed : {1.001, 0.999}) expect_smooth(60, hertz, speed);
    }
}

TEST(SoundQueue, RunningDryAndMutingFadeInsteadOfClicking) {
    for (const bool mute : {false, true}) {
        SoundQueue queue;
        Samples level{};
        level.fill(12800);
        queue.push(level);
        std::vector<i16> output(1000);
        queue.pull(output);
        EXPECT_EQ(output.back(), 12800);
        if (mute) queue.set_volume(0);
        output.resize(mute ? 200 : 2000);
        queue.pull(output);
        EXPECT_EQ(output.back(), 0);
        // A click could also fall between the two calls.
        output.insert(output.begin(), 12800);
        EXPECT_TRUE(std::ranges::adjacent_find(output, [](int a, int b) {
                        return std::abs(a - b) > 101;
                    }) == output.end());
    }
}

}  // namespace
}  // namespace sixty
