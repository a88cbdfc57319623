// FallbackHooks stands in for the solver hooks that a program lacks. It works from `outcome`, the
// named RAM fields, and any objects of a class named `goal` in the level's map.
#pragma once

#include "sixty/core/console/ram_map.hpp"
#include "sixty/tools/solver/solver.hpp"

namespace sixty::solver {

using Verdict = Evaluation::Verdict;

class FallbackHooks {
public:
    // `level` counts from 1, and is 0 if it is not known.
    FallbackHooks(const Game& game, usize level);

    static std::vector<Pad> inputs();
    HookResult<Evaluation> evaluate(const Ram& ram) const;
    // Hashes the frame number, whether A and B are held, and all of the game's own RAM.
    static u64 key_of(const Ram& ram);

    // Returns the pixels across plus the pixels down to the nearest goal, or 0 if there is none.
    u32 distance_to_goal(Point from) const;

private:
    const Game& game_;
    std::vector<Box> goals_;
    std::optional<RamValue> x_;
    std::optional<RamValue> y_;
};

}  // namespace sixty::solver
