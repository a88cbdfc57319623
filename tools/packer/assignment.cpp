#include "sixty/tools/packer/assignment.hpp"

#include <optional>
#include <utility>

namespace sixty {
namespace {

// A row can take a column whose holder then takes another, and so on, until one takes a free
// column. A Chain is the cheapest such sequence that ends by taking one column.
struct Chain {
    i64 cost = 0;
    std::optional<usize> vacated;  // The column that its taker leaves, unless that is the new row.
};

// This is the Bellman-Ford algorithm. The rows so far are assigned at least cost, so no cycle of
// exchanges lowers the cost, and the loop must end.
std::vector<Chain> cheapest_chains(const std::vector<std::vector<int>>& costs,
                                   const std::vector<usize>& columns) {
    std::vector<Chain> chains;
    for (const int cost : costs[columns.size()]) chains.push_back({cost, {}});
    for (bool improved = true; std::exchange(improved, false);) {
        for (usize row = 0; row < columns.size(); ++row) {
            const usize held = columns[row];
            for (usize column = 0; column < chains.size(); ++column) {
                const i64 cost = chains[held].cost - costs[row][held] + costs[row][column];
                if (cost >= chains[column].cost) continue;
                chains[column] = {cost, held};
                improved = true;
            }
        }
    }
    return chains;
}

}  // namespace

std::vector<usize> cheapest_assignment(const std::vector<std::vector<int>>& costs) {
    std::vector<usize> columns;
    std::vector<std::optional<usize>> holders(costs.empty() ? 0 : costs[0].size());
    while (columns.size() < costs.size()) {
        const std::vector<Chain> chains = cheapest_chains(costs, columns);
        usize column = 0;
        for (usize other = 0; other < chains.size(); ++other) {
            if (!holders[other] && (holders[column] || chains[other].cost < chains[column].cost))
                column = other;
        }
        while (const std::optional<usize> vacated = chains[column].vacated) {
            const usize row = holders[*vacated].value_or(0);
            holders[column] = row;
            columns[row] = std::exchange(column, *vacated);
        }
        holders[column] = columns.size();
        columns.push_back(column);
    }
    return columns;
}

}  // namespace sixty
