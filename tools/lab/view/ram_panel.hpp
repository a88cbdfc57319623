// The RAM panel shows RAM at the cursor, either as named fields with a plot of one over time, or as
// a hex dump.
#pragma once

#include "sixty/tools/lab/model/field_list.hpp"
#include "sixty/tools/lab/model/workbench.hpp"

namespace sixty::lab {

class RamPanel {
public:
    void draw_fields(Workbench& bench);
    void draw_hex(Workbench& bench);

private:
    struct Series {
        // The cache's key is the Simulation's generation, the field's index, and the first and last
        // frames.
        std::tuple<u64, usize, usize, usize> key;
        std::vector<i64> values;
    };

    void list_fields(const Game& game);
    const std::vector<i64>& series(Series& cached, Simulation& run, usize first, usize last) const;
    void draw_plot(Workbench& bench);

    FieldList fields_;
    std::string filter_;
    usize chosen_ = 0;
    usize span_ = 0;
    bool reveal_chosen_ = true;
    Series now_;
    Series saved_;
};

}  // namespace sixty::lab
