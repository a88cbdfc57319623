#include "sixty/tools/packer/simple_effect.hpp"

#include <gmock/gmock.h>

#include "sixty/tests/support/scratch.hpp"

namespace sixty::test {
namespace {

std::vector<Voice> voices_of(const std::string& toml, Channel channel) {
    std::vector<Voice> voices;
    for (const auto& frame : perform_simple_effect(TomlValue::parse(toml, "cart.toml")).frames)
        voices.push_back(frame.voices[index_of(channel)]);
    return voices;
}

// In the NES's table of notes, a pulse's timers for 220, 330 and 440 Hz are 507, 338 and 253.
TEST(SimpleEffect, SlidesOrStepsThroughItsValues) {
    EXPECT_EQ(voices_of("pitch = [220, 440]\nframes = 3", Channel::pulse_2),
              (std::vector<Voice>{{507, 12, 2}, {338, 7, 2}, {253, 2, 2}}));
    EXPECT_EQ(
        voices_of("pitch = [110, 220]\nframes = 4\nslide = false\nvolume = 9\nchannel = 'triangle'",
                  Channel::triangle),
        (std::vector<Voice>{{507, 9, 2}, {507, 9, 2}, {253, 9, 2}, {253, 9, 2}}));
    EXPECT_EQ(voices_of("pitch = 15\nframes = 1\nchannel = 'noise'", Channel::noise),
              (std::vector<Voice>{{0, 12, 0}}));
}

TEST(SimpleEffect, RefusesWhatTheChipCannotPlay) {
    for (const char* const toml :
         {"pitch = 20\nframes = 1", "pitch = []\nframes = 1", "pitch = 440",
          "pitch = 440\nframes = 1\nchannel = 'noise'", "pitch = 440\nframes = 1\nvolum = 3"})
        EXPECT_THAT(error_of([&] { voices_of(toml, {}); }), testing::StartsWith("cart.toml"))
            << toml;
}

}  // namespace
}  // namespace sixty::test
