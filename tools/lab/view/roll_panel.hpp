// The piano roll: a row for each frame, and a column for each button and each chosen RAM field.
#pragma once

#include "sixty/tools/lab/model/run_finisher.hpp"
#include "sixty/tools/lab/view/field_columns.hpp"
#include "sixty/tools/lab/view/widgets.hpp"

namespace sixty::lab {

class RollPanel {
public:
    void draw(Workbench& bench);
    void insert_frames(Workbench& bench);
    void delete_frames(Workbench& bench);
    void copy_frames(Workbench& bench);
    // Writes the copied frames over those from the selection's start.
    void paste_frames(Workbench& bench);
    // Repeats the copied frames to the selection's end.
    void fill_frames(Workbench& bench);
    // Call this on every frame, so that the solver's answer arrives whichever tab is open.
    void poll(Workbench& bench) { finisher_.deliver(bench); }

private:
    struct Grid;
    struct Stroke {
        std::optional<Lane> lane;  // If unset, the drag scrubs or selects.
        bool on = false;
        usize frame = 0;
    };

    // Returns the selection's first frame and length. With no selection, that is the cursor's frame
    // alone.
    std::pair<usize, usize> selection(const Workbench& bench) const;
    void scroll(const Workbench& bench, const Canvas& canvas, const Grid& grid);
    void use_mouse(Workbench& bench, const Canvas& canvas, const Grid& grid);
    void draw_row(const Workbench& bench, const Canvas& canvas, const Grid& grid,
                  usize frame) const;
    float draw_fields(Workbench& bench, const Canvas& canvas, const Grid& grid);
    void draw_markers(const Roll& roll, const Canvas& canvas, const Grid& grid, float left) const;
    void draw_buttons(Workbench& bench);
    void draw_grid(Workbench& bench, float height);

    usize player_ = 0;
    i64 top_frame_ = 0;
    usize followed_frame_ = 0;
    std::optional<usize> anchor_;  // The selection runs from here to the cursor.
    std::optional<Stroke> stroke_;
    std::vector<Input> copied_;
    FieldColumns fields_;
    RunFinisher finisher_;
};

}  // namespace sixty::lab
