// A rectangle of whole pixels. It includes its left and top edges, and not its right and bottom.
#pragma once

namespace sixty {

struct Box {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    constexpr int centre_x() const { return (left + right) >> 1; }
    constexpr int centre_y() const { return (top + bottom) >> 1; }

    constexpr Box moved(int across, int down) const {
        return {left + across, top + down, right + across, bottom + down};
    }

    // Returns the box with `margin` px more on every side.
    constexpr Box grown(int margin) const {
        return {left - margin, top - margin, right + margin, bottom + margin};
    }

    constexpr bool overlaps(const Box& other) const {
        return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
    }

    constexpr bool contains(int x, int y) const {
        return x >= left && x < right && y >= top && y < bottom;
    }
};

}  // namespace sixty
