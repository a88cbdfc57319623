#include <gtest/gtest.h>

#include "sixty/core/cartridge/image.hpp"
#include "sixty/tests/support/games.hpp"

namespace sixty::test {
namespace {

// Each track's timer counts its frames up from a number of its own.
class Sequencing : public testing::Test {
protected:
    Sequencing() {
        tables.songs = {{add_track(100, 5, 3, {0, 1})}, {add_track(200, 2, 0, {1})}};
        tables.effects = {{add_track(300, 2, 0, {1}), 1}, {add_track(400, 3, 0, {1}), 2}};
    }

    u16 add_track(u16 first_timer, u32 frames, u32 loop_frames,
                  const std::vector<usize>& channels) {
        TrackRecord track{.frames = frames, .loop_frames = loop_frames};
        std::vector<Voice> voices;
        for (u32 time = 0; time < frames; ++time)
            voices.push_back({static_cast<u16>(first_timer + time), 15});
        for (const usize channel : channels) {
            track.phrases[channel] =
                append(tables.phrases, std::array{Phrase{0, append(tables.voices, voices)}});
            track.sounding_frames[channel] = frames;
        }
        tables.tracks.push_back(track);
        return static_cast<u16>(tables.tracks.size());
    }

    // The timers of one channel. `effects` gives the request on each frame.
    std::vector<int> run(usize channel, const std::vector<u8>& effects) {
        Score score;
        score.in_order() = tables.in_order();
        std::vector<int> timers;
        for (const u8 effect : effects) {
            requests.begin_frame();
            requests.effects[0] = effect;
            timers.push_back(sequencer.run_frame(score, requests, ++frame)[channel].timer);
        }
        return timers;
    }

    ScoreTables<Growing> tables;
    Sequencer sequencer;
    SoundRequests requests{.song_start = 1, .song = 1};
    u32 frame = 0;
};

TEST_F(Sequencing, ASongLoopsToItsLoopPointOrEnds) {
    EXPECT_EQ(run(1, {0, 0, 0, 0, 0, 0, 0, 0, 0}),
              (std::vector{100, 101, 102, 103, 104, 102, 103, 104, 102}));
    requests = {.song_start = frame + 1, .song = 2};
    EXPECT_EQ(run(1, {0, 0, 0}), (std::vector{200, 201, 0}));
}

TEST_F(Sequencing, AnEffectBorrowsAChannelAndTheSongIsWhereItWouldHaveBeen) {
    EXPECT_EQ(run(1, {0, 1, 0, 0, 0}), (std::vector{100, 300, 301, 103, 104}));
    EXPECT_EQ(run(0, {1, 0}), (std::vector{102, 103}));
}

TEST_F(Sequencing, OnlyAnEffectOfEqualOrHigherPriorityInterrupts) {
    EXPECT_EQ(run(1, {1, 2, 1, 2, 0, 0, 1}), (std::vector{300, 400, 401, 400, 401, 402, 300}));
}

TEST_F(Sequencing, APausedSongWaitsWhileEffectsPlay) {
    run(1, {0, 0});
    requests.song_paused = 1;
    EXPECT_EQ(run(1, {1, 0, 0, 0}), (std::vector{300, 301, 0, 0}));
    requests.song_paused = 0;
    EXPECT_EQ(run(1, {0}), std::vector{102});
}

Samples step_with_sound(Console& console, Input input) {
    Samples samples;
    console.step(input);
    console.mix(samples);
    return samples;
}

TEST(Sound, AfterALoadIsThatOfAnUnbrokenRunAndRamIsTheSameWithoutIt) {
    for (const Game& game : loader().open_bundled()) {
        Console unbroken(game, {.level = 1});
        Console silent(game, {.level = 1});
        State saved = unbroken.save();
        Masher masher(3);
        int loudest = 0;
        for (int frame = 1; frame <= 600; ++frame) {
            const Input input = masher.next();
            Console reloaded(game);
            reloaded.load(saved);
            const Samples samples = step_with_sound(unbroken, input);
            ASSERT_EQ(step_with_sound(reloaded, input), samples) << frame;
            saved = reloaded.save();
            silent.step(input);
            ASSERT_TRUE(silent.ram() == unbroken.ram());
            loudest = std::max<int>(loudest, std::ranges::max(samples));
        }
        EXPECT_GT(loudest, 1000);
    }
}

TEST(Sound, AfterASeekDependsOnRamAlone) {
    for (const Game& game : loader().open_bundled()) {
        Console played(game, {.level = 1});
        Console fresh(game);
        for (int frame = 0; frame < 100; ++frame) step_with_sound(played, {});
        fresh.seek(played.ram());
        played.seek(played.ram());
        bool heard = false;
        for (int frame = 0; frame < 60; ++frame) {
            const Samples samples = step_with_sound(played, {});
            ASSERT_EQ(step_with_sound(fresh, {}), samples);
            heard = heard || samples != Samples{};
        }
        EXPECT_TRUE(heard);
    }
}

}  // namespace
}  // namespace sixty::test
