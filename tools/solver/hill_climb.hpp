// Shortens a win by hill climbing: it makes small random edits to the input, and keeps those that
// still win and are no slower. It needs no distance, so it helps where a level has a detour.
#pragma once

#include <random>

#include "sixty/tools/solver/problem.hpp"
#include "sixty/tools/solver/search_context.hpp"

namespace sixty::solver {

// Tries edits until it has played about `frames` frames. Returns nothing if `pads` is not a win
// without a lost life.
std::optional<Pads> climb_hill(const Problem& problem, Pads pads, u64 frames,
                               std::minstd_rand& random, SearchContext& context);

}  // namespace sixty::solver
