// Plays on from a state with no search, at random or with no buttons, until the level is won or a
// life is lost. This is far cheaper than a search, and is enough for most states. Both functions
// throw a FaultError at a fault.
#pragma once

#include "sixty/tools/solver/problem.hpp"
#include "sixty/tools/solver/seen_set.hpp"

namespace sixty::solver {

// A Playout is some input that leads to an end, and the state in which it leaves the game.
struct Playout {
    Ram ram;
    Pads pads{};
    std::vector<u64> keys{};  // Of the states on the way, if there were known ends to look for.
    bool won = false;
};

struct RandomPlay {
    int stride;
    u32 horizon;  // Each try plays fewer frames than this.
    u32 seed;
    // These are the keys of states that are known to lead to an end. Reaching one counts as ending.
    const SeenSet* known_ends = nullptr;
};

// Both return nothing if they reach no end.
std::optional<Playout> play_at_random(const Problem& problem, const Ram& start,
                                      const RandomPlay& play);
std::optional<Playout> wait_out(const Problem& problem, Ram ram);

}  // namespace sixty::solver
