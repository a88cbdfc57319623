// The registers of the four channels. They are written once a frame.
#pragma once

#include <array>

#include "sixty/core/base/integers.hpp"

namespace sixty {

inline constexpr int sample_rate = 48000;
inline constexpr int samples_per_frame = 800;
inline constexpr int cpu_hertz = 1'789'773;

using Samples = std::array<i16, samples_per_frame>;

enum class Channel : u8 { pulse_1, pulse_2, triangle, noise };

inline constexpr usize channel_count = 4;
inline constexpr u16 max_timer = 0x7FF;
inline constexpr u8 max_volume = 15;

// Bits beyond each register's width are ignored.
struct Voice {
    u16 timer = 0;  // For noise, this indexes the table of 16 periods.
    u8 volume = 0;  // The triangle plays at one loudness if this is not 0.
    u8 duty = 0;    // For noise, 1 selects the short sequence.

    friend auto operator<=>(const Voice&, const Voice&) = default;
};

using Voices = std::array<Voice, channel_count>;

}  // namespace sixty
