// What a program tells the solver. The solver knows no game: it tries these inputs on copies of
// RAM, and asks how each copy stands.
#pragma once

#include <vector>

#include "sixty/core/cartridge/rules.hpp"
#include "sixty/core/console/ram.hpp"

namespace sixty {

struct Evaluation {
    enum class Verdict : u8 {
        playing,
        waiting,  // Input does nothing just now.
        won,
        failed,  // A life is lost, or is sure to be.
    };

    Verdict verdict = Verdict::playing;
    // What is left to do, in about a pixel of travel to the unit. It may mislead: the solver
    // spreads out when it stops falling.
    u32 distance = 0;
    // Where the hero is, in pixels of the level.
    int x = 0;
    int y = 0;
    // Changes with each lasting gain, such as a key. The solver shares out its effort among
    // the 16 px squares of each stage.
    u32 stage = 0;
};

// Gathers the parts of RAM, rounded as the program sees fit, that make two states alike.
class StateKey {
public:
    template <class... Values>
    constexpr void add(Values... values) {
        (mix(static_cast<u32>(values)), ...);
    }
    constexpr u64 hash() const { return hash_; }

private:
    constexpr void mix(u32 value) {
        hash_ = (hash_ ^ value) * 0x9E3779B97F4A7C15U;
        hash_ ^= hash_ >> 29;
    }

    u64 hash_ = 1;
};

// Whatever a program works out from a level's data before a search, such as a distance field.
using Survey = std::vector<u32>;

struct SolverHooks {
    View<Pad> inputs{};  // For pad 1. With none, the program cannot be solved.
    // Optional. RAM is that of the level's first frame.
    Survey (*survey)(const Rules&, const Ram&) = nullptr;
    Evaluation (*stand)(const Rules&, const Survey&, const Ram&) = nullptr;
    // The solver decides once every `frames` frames, so positions can be rounded to match.
    void (*liken)(const Rules&, const Ram&, int frames, StateKey&) = nullptr;
};

}  // namespace sixty
