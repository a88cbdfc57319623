// The RAM fields that the piano roll shows beside the input, and the menu that chooses them.
#pragma once

#include "sixty/tools/lab/model/field_list.hpp"
#include "sixty/tools/lab/model/workbench.hpp"

namespace sixty::lab {

class FieldColumns {
public:
    struct Column {
        std::string name;
        std::vector<std::string> cells;
    };

    bool empty() const { return names_.empty(); }
    // Draws a button that opens the menu.
    void draw_menu(const Game& game);
    // Returns each chosen field's value after each of those frames, as far as the input goes.
    std::vector<Column> read(Simulation& run, usize first, usize last);

private:
    // Fields are chosen by name, so that they stay chosen when the code is reloaded.
    std::vector<std::string> names_;
    FieldList fields_;
    std::string filter_;
};

}  // namespace sixty::lab
