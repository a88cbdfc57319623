#include "sixty/core/kit/platform_distances.hpp"

#include <algorithm>
#include <queue>

#include "sixty/core/kit/tile_grid.hpp"

namespace sixty {
namespace {

constexpr u32 unreachable = 1 << 24;
constexpr int jump_reach = 3;  // A rising jump is assumed to cover this many tiles to either side.
constexpr u32 across_cost = tile_size;
constexpr u32 across_thin_air_cost = 2 * tile_size;
constexpr u32 climb_cost = 6;
constexpr u32 fall_cost = 2;
constexpr u32 hopeless_climb_cost = 64 * tile_size;

}  // namespace

PlatformDistances::PlatformDistances(int columns, int rows)
    : columns_(columns),
      rows_(rows),
      blocked_(static_cast<usize>(columns) * rows),
      rise_left_(blocked_.size(), -1) {}

bool PlatformDistances::is_open(Cell cell) const {
    return cell.column >= 0 && cell.column < columns_ && cell.row >= 0 && cell.row < rows_ &&
           blocked_[index(cell)] == 0;
}

bool PlatformDistances::has_fence_before(Cell cell) const {
    return std::any_of(fences_.begin(), fences_.end(), [&](const Box& area) {
        return (cell.column == tile_at(area.left) || cell.column == tile_at(area.right)) &&
               cell.row >= tile_at(area.top) && cell.row <= tile_at(area.bottom - 1);
    });
}

void PlatformDistances::block(Cell cell) {
    if (is_open(cell)) blocked_[index(cell)] = 1;
}

void PlatformDistances::add_foothold(Cell cell, int rise) {
    for (; rise >= 0 && is_open(cell); --rise, --cell.row) {
        for (const int side : {-1, 1}) {
            for (Cell along = cell;
                 magnitude(along.column - cell.column) <= jump_reach && is_open(along);
                 along.column += side) {
                rise_left_[index(along)] = std::max(rise_left_[index(along)], rise);
            }
        }
    }
}

void PlatformDistances::add_link(Cell from, Cell to) {
    if (is_open(from) && is_open(to)) links_.push_back({index(from), index(to)});
}

void PlatformDistances::add_goal(const Box& area) {
    for (int column = tile_at(area.left); column <= tile_at(std::max(area.right - 1, area.left));
         ++column) {
        for (int row = 0; row < rows_; ++row) {
            const bool inside =
                row >= tile_at(area.top) && row <= tile_at(std::max(area.bottom - 1, area.top));
            if (inside && is_open({column, row})) goals_.push_back({column, row});
        }
    }
}

// Adds the horizontal distance to the goal to each unreachable cell, so that the field at least
// leads up to the walls that cut it off.
void PlatformDistances::lead_to_walls(Survey& distances) const {
    for (int cell = 0; cell < std::ssize(distances); ++cell) {
        if (distances[cell] == unreachable)
            distances[cell] += across_cost * magnitude(cell / rows_ - goals_[0].column);
    }
}

// Dijkstra's search, backward from the goal.
Survey PlatformDistances::measure() const {
    Survey distances(blocked_.size(), unreachable);
    using Entry = std::pair<u32, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    const auto reach = [&](int cell, u32 distance) {
        if (distance >= distances[cell]) return;
        distances[cell] = distance;
        queue.emplace(distance, cell);
    };
    for (const Cell goal : goals_) reach(index(goal), 0);

    while (!queue.empty()) {
        const auto [distance, to] = queue.top();
        queue.pop();
        if (distance > distances[to]) continue;
        const Cell cell{to / rows_, to % rows_};
        for (const Cell from : {Cell{cell.column - 1, cell.row}, Cell{cell.column + 1, cell.row}}) {
            if (is_open(from) && !has_fence_before({std::max(from.column, cell.column), cell.row}))
                reach(index(from),
                      distance + (rise_left_[to] >= 0 ? across_cost : across_thin_air_cost));
        }
        if (is_open({cell.column, cell.row - 1})) reach(to - 1, distance + fall_cost);
        if (is_open({cell.column, cell.row + 1}))
            reach(to + 1, distance + (rise_left_[to + 1] > 0 ? climb_cost : hopeless_climb_cost));
        for (const Link link : links_) {
            if (link.to == to) reach(link.from, distance + across_cost);
        }
    }

    if (!goals_.empty()) lead_to_walls(distances);
    return distances;
}

u32 PlatformDistances::distance(const Survey& survey, int rows, int x, int y) {
    const int last_column = static_cast<int>(survey.size()) / rows - 1;
    // The hero may have gone on to a taller level than the one that was surveyed.
    if (last_column < 0) return 0;
    const int row = std::clamp(tile_at(y), 0, rows - 1);
    const auto at = [&](int column) {
        return survey[std::clamp(column, 0, last_column) * rows + row];
    };
    const int column = tile_at(x);
    const int inside = wrap(x, tile_size);
    const u32 here = at(column);
    const int to_the_left = at(column - 1) < here ? inside : tile_size / 2;
    return here + (at(column + 1) < here ? tile_size - 1 - inside : to_the_left);
}

}  // namespace sixty
