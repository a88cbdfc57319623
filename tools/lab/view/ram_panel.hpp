// The RAM panel shows RAM at the cursor, either as named fields with a plot of one over time, or as
// a hex dump.
#pragma once

#include "sixty/core/console/ram_map.hpp"
#include "sixty/tools/lab/model/workbench.hpp"

namespace sixty::lab {

class RamPanel {
public:
    void draw_fields(Workbench& bench);
    void draw_hex(Workbench& bench);

private:
    struct Series {
        std::tuple<u64, usize, usize, usize>
            // The cache key is the Simulation's generation, the field's index, and the first and
            // last frames.
            subject;
        std::vector<i64> values;
    };

    void list_fields(const Game& game);
    const std::vector<i64>& series(Series& cached, Simulation& run, usize first, usize last) const;
    void draw_plot(Workbench& bench);

    std::optional<Game> listed_;  // It keeps alive the fields that `values_` points to.
    std::vector<RamValue> values_;
    std::string filter_;
    usize chosen_ = 0;
    usize span_ = 0;
    bool reveal_chosen_ = true;
    Series now_;
    Series saved_;
};

}  // namespace sixty::lab
