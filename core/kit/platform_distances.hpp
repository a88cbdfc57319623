// A solver heuristic for side-on games. It estimates how far each tile of a level is from the goal,
// for a body that falls and can climb only so far. A climb that looks out of reach is costly, not
// forbidden, so every tile has a distance even where this rough model is wrong.
#pragma once

#include <vector>

#include "sixty/core/base/box.hpp"
#include "sixty/core/console/solver_hooks.hpp"

namespace sixty {

class PlatformDistances {
public:
    struct Cell {
        int column = 0;
        int row = 0;
    };

    PlatformDistances(int columns, int rows);

    // Marks a cell as solid. Block all cells before adding footholds, links or goals.
    void block(Cell cell);
    // Records that a body can jump from this cell and rise by `rise` tiles.
    void add_foothold(Cell cell, int rise);
    // Nothing passes through the left or right side of this area.
    void add_fence(const Box& area) { fences_.push_back(area); }
    // Adds a one-way passage between any two cells.
    void add_link(Cell from, Cell to);
    void add_goal(const Box& area);

    // Returns a distance to the goal, roughly in pixels, for each cell, column by column.
    Survey measure() const;

    // Samples the result of `measure` at a pixel, interpolating from one column to the next.
    static u32 distance(const Survey& survey, int rows, int x, int y);

private:
    struct Link {
        int from;
        int to;
    };

    bool is_open(Cell cell) const;
    bool has_fence_before(Cell cell) const;
    void lead_to_walls(Survey& distances) const;
    int index(Cell cell) const { return cell.column * rows_ + cell.row; }

    int columns_;
    int rows_;
    std::vector<u8> blocked_;
    // Each entry is how many more tiles a jump can rise from that cell, or -1 if no jump reaches
    // it.
    std::vector<int> rise_left_;
    std::vector<Link> links_;
    std::vector<Cell> goals_;
    std::vector<Box> fences_;
};

}  // namespace sixty
