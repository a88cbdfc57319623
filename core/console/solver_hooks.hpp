// These hooks let the solver search a game that it knows nothing about. It tries the program's
// inputs on copies of RAM, and asks the program to evaluate each copy. Each hook is optional.
#pragma once

#include <vector>

#include "sixty/core/cartridge/rules.hpp"
#include "sixty/core/console/ram.hpp"

namespace sixty {

struct Evaluation {
    enum class Verdict : u8 {
        playing,
        waiting,  // Input has no effect on this frame.
        won,
        failed,  // A life is lost, or is sure to be.
    };

    Verdict verdict = Verdict::playing;
    // This heuristic estimates the distance to the goal, roughly in pixels of travel. It need not
    // be accurate: the solver widens its search when the distance stops falling.
    u32 distance = 0;
    // Where the hero is, in pixels of the level.
    int x = 0;
    int y = 0;
    // `stage` is a progress value that changes with each lasting gain, such as collecting a key.
    // The solver divides its effort among the 16 px squares of each stage.
    u32 stage = 0;
};

// A StateKey hashes the parts of RAM that matter to the search, rounded as the program sees fit.
// The solver treats states with equal keys as duplicates.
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

// A Survey is data that a program precomputes for a level before a search, such as a distance
// field.
using Survey = std::vector<u32>;

struct SolverHooks {
    // These are the pad 1 inputs that the solver tries. With none, it tries a set of its own.
    View<Pad> inputs{};
    // `survey` is optional. It computes the Survey from RAM on the level's first frame.
    Survey (*survey)(const Rules&, const Ram&) = nullptr;
    // `stand` evaluates a state: whether it has won or failed, and how far it is from the goal.
    Evaluation (*stand)(const Rules&, const Survey&, const Ram&) = nullptr;
    // `liken` builds a state's key. The solver chooses an input once every `frames` frames, so the
    // hook can round positions to match.
    void (*liken)(const Rules&, const Ram&, int frames, StateKey&) = nullptr;
};

}  // namespace sixty
