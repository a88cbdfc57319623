// Movement along the lanes of a grid of 8 px cells. A subpixel speed accumulates into one-pixel
// steps, so no speed can skip a junction. Every step also pulls the mover a pixel toward the middle
// of its lane, which lets it cut corners and keeps it from getting stuck off-centre.
#pragma once

#include <optional>

#include "sixty/core/base/field.hpp"
#include "sixty/core/console/pad.hpp"

namespace sixty {

// The headings are in counter-clockwise order, which `turned` relies on.
enum class Heading : u8 { up, left, down, right };

inline constexpr std::array headings = {Heading::up, Heading::left, Heading::down, Heading::right};
inline constexpr auto heading_names =
    std::to_array<std::string_view>({"up", "left", "down", "right", "none"});

constexpr Heading turned(Heading heading, usize quarters_left) {
    return static_cast<Heading>((index_of(heading) + quarters_left) % 4);
}
constexpr Heading opposite(Heading heading) {
    return turned(heading, 2);
}
constexpr Heading clockwise(Heading heading) {
    return turned(heading, 3);
}
constexpr bool is_horizontal(Heading heading) {
    return index_of(heading) % 2 != 0;
}
constexpr int x_step(Heading heading) {
    return std::array{0, -1, 0, 1}[index_of(heading) % 4];
}
constexpr int y_step(Heading heading) {
    return std::array{-1, 0, 1, 0}[index_of(heading) % 4];
}

struct GridCell {
    static constexpr int size = 8;

    int column = 0;
    int row = 0;

    static constexpr GridCell at(int x, int y) { return {x >> 3, y >> 3}; }

    // A cell of even size has no middle pixel, so the pixel at (3, 4) counts as its centre.
    constexpr int centre_x() const { return column * size + 3; }
    constexpr int centre_y() const { return row * size + 4; }

    constexpr GridCell toward(Heading heading, int cells = 1) const {
        return {column + cells * x_step(heading), row + cells * y_step(heading)};
    }

    friend bool operator==(GridCell, GridCell) = default;
};

// `leads(cell, heading)` says whether there is a way out, and `beyond` gives the cell that it leads
// to: the neighbour, or the far end of a tunnel.
template <class T>
concept Lanes = requires(const T& lanes, GridCell cell, Heading heading) {
    { lanes.leads(cell, heading) } -> std::same_as<bool>;
    { lanes.beyond(cell, heading) } -> std::same_as<GridCell>;
};

struct GridMover {
    i16 SIXTY_FIELD(x, "The centre, in px from the left");
    i16 SIXTY_FIELD(y, "The centre, in px from the top");
    u8 SIXTY_FIELD(subpixels, "Distance earned and not yet moved, in 1/256 px");
    Heading SIXTY_FIELD_INIT(heading, Heading::left, "The way it is going");

    constexpr GridCell cell() const { return GridCell::at(x, y); }

    // Returns the distance to the cell's centre along the heading, which is negative once the mover
    // has passed it.
    constexpr int pixels_to_centre() const {
        return (cell().centre_x() - x) * x_step(heading) +
               (cell().centre_y() - y) * y_step(heading);
    }

    // Returns how many one-pixel steps to take on this frame, and keeps the fraction for the next.
    // The speed is in 1/256 px a frame.
    constexpr int earn_steps(int speed) {
        const int total = subpixels + speed;
        subpixels = static_cast<u8>(total);
        return total >> 8;
    }

    // Returns whether it moved. A wall stops it at the centre of its cell.
    constexpr bool step(const Lanes auto& lanes) {
        const GridCell from = cell();
        int dx = sign(from.centre_x() - x);
        int dy = sign(from.centre_y() - y);
        if (lanes.leads(from, heading))
            (is_horizontal(heading) ? dx : dy) = x_step(heading) + y_step(heading);
        if (GridCell::at(x + dx, y + dy) != from) {
            const GridCell next = from.toward(heading);
            const GridCell to = lanes.beyond(from, heading);
            dx += (to.column - next.column) * GridCell::size;
            dy += (to.row - next.row) * GridCell::size;
        }
        x = static_cast<i16>(x + dx);
        y = static_cast<i16>(y + dy);
        return dx != 0 || dy != 0;
    }
};

// For tables that are written by hand.
inline constexpr auto grid_mover_fields = fields_of<GridMover>;

// A TurnBuffer remembers the player's requested turn until the mover can take it.
struct TurnBuffer {
    static constexpr Heading none{4};

    Heading SIXTY_FIELD_INIT(wish, none, "The turn to take at the first chance",
                             .labels = heading_names);
    u8 SIXTY_FIELD(just_turned, "1 until it leaves the cell of its last turn");

    // A new press always requests a turn. A direction that is only held does so when no turn is
    // pending, and not in the cell of the last turn, where it would undo that turn.
    constexpr void read(Pad held, Pad pressed, Heading current) {
        constexpr std::array buttons = {Button::up, Button::left, Button::down, Button::right};
        for (const Heading heading : headings) {
            const Button button = buttons[index_of(heading)];
            if (held.has(buttons[index_of(opposite(heading))]) && !pressed.has(button)) continue;
            if (pressed.has(button) ||
                (held.has(button) && heading != current && wish == none && just_turned == 0))
                wish = heading;
        }
    }

    // Takes the pending turn if that way is open, anywhere in the cell. Reversing is always
    // allowed.
    constexpr void steer(GridMover& mover, const Lanes auto& lanes) {
        if (wish >= none || (wish != opposite(mover.heading) && !lanes.leads(mover.cell(), wish)))
            return;
        if (wish != mover.heading) just_turned = 1;
        mover.heading = wish;
        wish = none;
    }

    // Returns whether the mover moved.
    constexpr bool step(GridMover& mover, const Lanes auto& lanes) {
        steer(mover, lanes);
        const GridCell before = mover.cell();
        const bool moved = mover.step(lanes);
        if (!moved || mover.cell() != before) just_turned = 0;
        return moved;
    }
};

// For tables that are written by hand.
inline constexpr auto turn_buffer_fields = fields_of<TurnBuffer>;

}  // namespace sixty
