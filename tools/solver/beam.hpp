// A beam search for a fast win. All its states are on the same frame, and at each step it keeps
// only those nearest the goal. The first to win is therefore the fastest that it could find.
#pragma once

#include "sixty/tools/solver/problem.hpp"
#include "sixty/tools/solver/search_context.hpp"

namespace sixty::solver {

struct BeamShape {
    usize width = 0;  // The most states that it keeps.
    int stride = 0;
    usize frames = 0;  // It looks only for wins that take fewer frames than this.

    usize memory(usize inputs) const;
};

std::optional<Pads> search_beam(const Problem& problem, const BeamShape& shape,
                                SearchContext& context);

}  // namespace sixty::solver
