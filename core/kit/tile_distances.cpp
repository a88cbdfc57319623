#include "sixty/core/kit/tile_distances.hpp"

namespace sixty {

u32 TileDistances::distance(const Survey& survey, const LevelMap& map, usize goal, int x, int y) {
    if ((goal + 1) * map.cells.size() > survey.size()) return unreachable;
    const auto by_way_of = [&](int column, int row) {
        if (!map.contains(column, row)) return unreachable;
        const Box tile = box_of_tile(column, row);
        return survey[goal * map.cells.size() + static_cast<usize>(column * map.rows + row)] +
               static_cast<u32>(magnitude(tile.centre_x() - x) + magnitude(tile.centre_y() - y));
    };
    const int column = tile_at(x);
    const int row = tile_at(y);
    return std::min({by_way_of(column, row), by_way_of(column - 1, row), by_way_of(column + 1, row),
                     by_way_of(column, row - 1), by_way_of(column, row + 1), unreachable});
}

}  // namespace sixty
