// The data that is computed from a maze at pack time: its landmarks, and the exits of each cell.
#pragma once

#include "schema.hpp"

namespace sixty::maze {

inline constexpr int columns = screen_width / GridCell::size;
inline constexpr int rows = screen_height / GridCell::size;
inline constexpr usize cell_count = usize{columns} * rows;

constexpr bool on_screen(GridCell cell) {
    return cell.column >= 0 && cell.column < columns && cell.row >= 0 && cell.row < rows;
}

// Cells are numbered column by column. An off-screen cell maps to cell 0, which lies under the
// score display and so is never a lane.
constexpr usize number_of(GridCell cell) {
    return on_screen(cell) ? cell.column * rows + cell.row : 0;
}

constexpr GridCell cell_numbered(usize number) {
    return {static_cast<int>(number / rows), static_cast<int>(number % rows)};
}

struct Position {
    u16 x = 0;
    u16 y = 0;

    constexpr GridCell cell() const { return GridCell::at(x, y); }
};

// A Layout is stored byte for byte as the map's baked data. It is safe to use whatever values a
// cartridge puts in it.
struct Layout {
    struct Lane {
        static constexpr u16 slow = 1 << 4;
        static constexpr u16 no_up = 1 << 5;

        u16 flags = 0;       // The low four bits are the headings that lead out.
        u16 home_steps = 0;  // Cells from here to the pen's door.
        u16 partner = 0;     // For a tunnel's mouth: the other cell's number, plus 1.
        u16 outward = 0;     // For a tunnel's mouth: the heading that enters the tunnel.
    };

    Position start;
    Position bonus;
    Position doorstep;  // In the lane above the door.
    Position pen;       // The centre of the pen.
    std::array<Position, ghost_count> scatter;
    u16 dots = 0;
    std::array<Lane, cell_count> lanes;

    // Returns the map's layout, or one that is all walls if the baked data has the wrong size.
    static const Layout& of(const LevelMap& map) {
        static constexpr Layout walls{};
        return map.baked.size_bytes() == sizeof(Layout)
                   ? *reinterpret_cast<const Layout*>(map.baked.data())
                   : walls;
    }

    const Lane& lane(GridCell cell) const { return lanes[number_of(cell)]; }
    bool has(GridCell cell, u16 flag) const { return (lane(cell).flags & flag) != 0; }
    bool leads(GridCell cell, Heading heading) const {
        return has(cell, static_cast<u16>(1 << index_of(heading) % 4));
    }

    GridCell beyond(GridCell cell, Heading heading) const {
        const Lane& from = lane(cell);
        return from.partner != 0 && from.outward == index_of(heading)
                   ? cell_numbered(from.partner - 1U)
                   : cell.toward(heading);
    }

    static constexpr u16 unreachable = UINT16_MAX;

    // Returns the length, in cells, of the shortest path from `origin` to each cell.
    std::array<u16, cell_count> steps_from(GridCell origin) const;
};

static_assert(Plain<Layout> && alignof(Layout) == alignof(u16));

BakeResult bake(const LevelMap& map);

}  // namespace sixty::maze
