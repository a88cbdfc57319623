// Finds where a player can get stuck in a level that can be won.
//
// It explores the level outward from a win, and takes each novel state as a suspect. A suspect is
// cleared by any input that wins or loses a life. Random play clears most of them, and a short
// search most of the rest. Those that remain are searched at length, down to single frames, before
// they are called traps.
#pragma once

#include "sixty/tools/solver/problem.hpp"
#include "sixty/tools/solver/search_context.hpp"

namespace sixty::solver {

struct TrapSearch {
    struct Found {
        Trap::Kind kind;
        Pads pads;  // The input from the problem's start to the trap.
    };

    std::vector<Found> traps;
    std::set<Point> places;
    bool complete = false;  // It is false if time or memory ran out.
};

// `expansions_to_win` is the work that it took to find `win`. Harder levels get more patience.
TrapSearch find_traps(const Problem& problem, const Pads& win, u64 expansions_to_win,
                      SearchContext& context);

}  // namespace sixty::solver
