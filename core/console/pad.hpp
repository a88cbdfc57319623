// One frame of input: two pads, and the console's own two buttons.
#pragma once

#include <array>
#include <string_view>

#include "sixty/core/base/integers.hpp"

namespace sixty {

// The buttons are in the order in which an NES pad shifts them out, which is also their bit order.
enum class Button : u8 { a, b, select, start, up, down, left, right };

inline constexpr std::array<std::string_view, 8> button_names = {"A",  "B",    "Select", "Start",
                                                                 "Up", "Down", "Left",   "Right"};

struct Pad {
    u8 bits = 0;

    constexpr bool has(Button button) const { return (bits >> index_of(button) & 1) != 0; }

    // Each axis is -1, 0 or 1. Opposite directions held together cancel.
    constexpr int horizontal() const { return axis(Button::left, Button::right); }
    constexpr int vertical() const { return axis(Button::up, Button::down); }

    friend constexpr Pad operator|(Pad pad, Pad more) {
        return {static_cast<u8>(pad.bits | more.bits)};
    }
    friend constexpr Pad operator-(Pad pad, Pad without) {
        return {static_cast<u8>(pad.bits & ~without.bits)};
    }
    friend bool operator==(Pad, Pad) = default;

private:
    constexpr int axis(Button negative, Button positive) const {
        return (has(positive) ? 1 : 0) - (has(negative) ? 1 : 0);
    }
};

template <class... Buttons>
constexpr Pad holding(Buttons... buttons) {
    return {static_cast<u8>((0U | ... | (1U << index_of(buttons))))};
}

struct Input {
    std::array<Pad, 2> pads{};
    // Either one restarts the program before the pads are read.
    bool reset = false;
    bool power = false;

    // Packs pad 1 into bits 0-7, pad 2 into bits 8-15, reset into bit 16 and power into bit 17.
    constexpr u32 bits() const {
        return pads[0].bits | pads[1].bits << 8 | (reset ? 1 << 16 : 0) | (power ? 1 << 17 : 0);
    }
    static constexpr Input from_bits(u32 bits) {
        return {{Pad{static_cast<u8>(bits)}, Pad{static_cast<u8>(bits >> 8)}},
                (bits >> 16 & 1) != 0,
                (bits >> 17 & 1) != 0};
    }

    friend bool operator==(const Input&, const Input&) = default;
};

}  // namespace sixty
