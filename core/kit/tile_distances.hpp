// A solver heuristic for games seen from above: how far it is to walk from each tile of a map to a
// goal, round the walls. For a body that falls and jumps, use PlatformDistances instead.
#pragma once

#include "sixty/core/console/solver_hooks.hpp"
#include "sixty/core/kit/body.hpp"

namespace sixty {

// A Survey holds one table of distances for each goal, in the order in which they were added.
struct TileDistances {
    static constexpr u32 unreachable = 1 << 24;

    // Adds a table for the tile under the centre of `goal`, by a breadth-first search from there.
    static void add_goal(Survey& survey, const LevelMap& map, const Terrain auto& terrain,
                         const Box& goal) {
        const usize first = survey.size();
        survey.resize(first + map.cells.size(), unreachable);
        std::vector<int> queue;
        const auto reach = [&](int column, int row, u32 distance) {
            if (!map.contains(column, row)) return;
            const int cell = column * map.rows + row;
            if (survey[first + cell] != unreachable) return;
            if (distance > 0 && terrain(column, row) == Surface::solid) return;
            survey[first + cell] = distance;
            queue.push_back(cell);
        };
        reach(tile_at(goal.centre_x()), tile_at(goal.centre_y()), 0);
        // NOLINTNEXTLINE(modernize-loop-convert): the queue grows.
        for (usize next = 0; next < queue.size(); ++next) {
            const int cell = queue[next];
            for (const int step : {-1, 1}) {
                reach(cell / map.rows + step, cell % map.rows, survey[first + cell] + tile_size);
                reach(cell / map.rows, cell % map.rows + step, survey[first + cell] + tile_size);
            }
        }
    }

    // Returns the pixels from a point to the goal of that number. It falls with each pixel of
    // progress, and not only from one tile to the next.
    static u32 distance(const Survey& survey, const LevelMap& map, usize goal, int x, int y);
};

}  // namespace sixty
