#include "sixty/tools/lab/view/roll_panel.hpp"

#include <algorithm>
#include <cmath>

namespace sixty::lab {
namespace {

struct Column {
    Lane lane;
    std::string_view symbol;
    std::string_view name;
};

std::vector<Column> columns_for(usize player) {
    std::vector<Column> columns;
    for (const auto& [button, symbol] : {std::pair(Button::left, "<"),
                                         {Button::right, ">"},
                                         {Button::up, "^"},
                                         {Button::down, "v"},
                                         {Button::a, "A"},
                                         {Button::b, "B"},
                                         {Button::select, "Se"},
                                         {Button::start, "St"}}) {
        columns.push_back({Lane::of(player, button), symbol, button_names[index_of(button)]});
    }
    columns.push_back({{Lane::pad_lanes}, "Re", "Reset"});
    columns.push_back({{Lane::pad_lanes + 1}, "Pw", "Power"});
    return columns;
}

}  // namespace

// Grid maps between the roll's cells and screen positions. Row 0 lies just below the column
// headings.
struct RollPanel::Grid {
    std::vector<Column> columns;
    ImVec2 corner;
    float numbers_width = 0;
    ImVec2 cell;
    i64 rows = 0;

    ImVec2 place(usize column, i64 row) const {
        return corner + ImVec2(numbers_width, cell.y) +
               point(static_cast<float>(column) * cell.x, static_cast<float>(row) * cell.y);
    }
    i64 row_under(ImVec2 mouse) const {
        return static_cast<i64>(std::floor((mouse.y - corner.y) / cell.y)) - 1;
    }
    const Column* column_under(ImVec2 mouse) const {
        const float along = (mouse.x - corner.x - numbers_width) / cell.x;
        return along >= 0 && along < static_cast<float>(columns.size())
                   ? &columns[static_cast<usize>(along)]
                   : nullptr;
    }
    void write(const Canvas& canvas, usize column, i64 row, ImU32 colour) const {
        const std::string symbol(columns[column].symbol);
        canvas.write(place(column, row) + (cell - ImGui::CalcTextSize(symbol.c_str())) * 0.5F,
                     symbol, colour);
    }
};

std::pair<usize, usize> RollPanel::selection(const Workbench& bench) const {
    const usize cursor = std::max<usize>(bench.preview().frame(), 1);
    const usize anchor = std::max<usize>(anchor_.value_or(cursor), 1);
    return {std::min(cursor, anchor), std::max(cursor, anchor) - std::min(cursor, anchor) + 1};
}

void RollPanel::insert_frames(Workbench& bench) {
    bench.edit_roll(
        [&](Roll& roll) { roll.insert(selection(bench).first, selection(bench).second); });
}

void RollPanel::delete_frames(Workbench& bench) {
    const auto frames = selection(bench);
    bench.edit_roll([&](Roll& roll) { roll.erase(frames.first, frames.second); });
    bench.preview().seek(frames.first);
    anchor_.reset();
}

void RollPanel::copy_frames(Workbench& bench) {
    const auto [first, count] = selection(bench);
    copied_ = bench.roll().copy(first, count);
    bench.tell({fmt::format("Copied {} frame{}", count, count == 1 ? "" : "s")});
}

void RollPanel::paste_frames(Workbench& bench) {
    bench.edit_roll(
        [&](Roll& roll) { roll.fill(selection(bench).first, copied_.size(), copied_); });
}

void RollPanel::fill_frames(Workbench& bench) {
    bench.edit_roll(
        [&](Roll& roll) { roll.fill(selection(bench).first, selection(bench).second, copied_); });
}

void RollPanel::scroll(const Workbench& bench, const Canvas& canvas, const Grid& grid) {
    const auto cursor = static_cast<i64>(bench.preview().frame());
    if (std::exchange(followed_frame_, bench.preview().frame()) != bench.preview().frame() &&
        !stroke_) {
        const i64 margin = grid.rows / 4;
        top_frame_ = std::clamp(top_frame_, cursor - grid.rows + 1 + margin, cursor - margin);
        anchor_.reset();
    }
    if (canvas.hovered || stroke_) top_frame_ -= std::lround(ImGui::GetIO().MouseWheel * 4);
    const i64 row = grid.row_under(ImGui::GetMousePos());
    if (stroke_) top_frame_ += (row >= grid.rows ? 1 : 0) - (row < 0 ? 1 : 0);
    top_frame_ = std::clamp<i64>(top_frame_, 0, static_cast<i64>(bench.roll().frames()));
}

void RollPanel::use_mouse(Workbench& bench, const Canvas& canvas, const Grid& grid) {
    const ImVec2 mouse = ImGui::GetMousePos();
    const Column* const column = grid.column_under(mouse);
    const i64 row = grid.row_under(mouse);
    const auto frame = static_cast<usize>(top_frame_ + std::clamp<i64>(row, 0, grid.rows - 1));
    if (column != nullptr && row < 0) tooltip(column->name);

    if (canvas.hovered && row >= 0 && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        stroke_ = {std::nullopt, false, frame};
        if (column != nullptr && frame > 0)
            stroke_ = {column->lane, !column->lane.is_on(bench.roll().input(frame)), frame};
        anchor_ = ImGui::GetIO().KeyShift && column == nullptr
                      ? std::optional(anchor_.value_or(bench.preview().frame()))
                      : std::nullopt;
    }
    if (!stroke_) return;
    if (const auto lane = stroke_->lane) {
        const usize from = std::exchange(stroke_->frame, frame);
        bench.edit_roll([&, on = stroke_->on](Roll& roll) { roll.paint(from, frame, *lane, on); });
    }
    // The cursor moves forward to a painted frame, since an edit after the cursor would not show in
    // the picture.
    bench.preview().seek(stroke_->lane ? std::max(frame, bench.preview().frame()) : frame);
    followed_frame_ = bench.preview().frame();
    if (!canvas.held) stroke_.reset();
}

void RollPanel::draw_row(const Workbench& bench, const Canvas& canvas, const Grid& grid,
                         usize frame) const {
    const i64 row = static_cast<i64>(frame) - top_frame_;
    const ImVec2 left{canvas.corner.x, grid.place(0, row).y};
    const ImVec2 right{canvas.end().x, left.y + grid.cell.y};
    const auto [first, count] = selection(bench);
    const bool in_take = frame <= bench.roll().frames();
    if (frame == bench.preview().frame()) {
        canvas.ink->AddRectFilled(left, right, ink::cursor);
    } else if (anchor_ && frame >= first && frame < first + count) {
        canvas.ink->AddRectFilled(left, right, ink_of(0x24406C));
    } else if (in_take) {
        canvas.ink->AddRectFilled(left, right, ink_of(frame % 10 == 0 ? 0x262B39 : 0x1A1D26));
    }
    canvas.write(left + ImVec2(2, 1), fmt::format("{:>6}", frame),
                 in_take ? ink::text : ink_of(0x596074));
    if (frame == 0) canvas.write(grid.place(0, row) + ImVec2(4, 1), "before any input");

    for (usize column = 0; column < grid.columns.size() && frame > 0; ++column) {
        const ImVec2 corner = grid.place(column, row);
        const bool on = grid.columns[column].lane.is_on(bench.roll().input(frame));
        canvas.ink->AddRect(corner, corner + grid.cell + ImVec2(1, 1), ink::grid);
        if (!on) continue;
        canvas.ink->AddRectFilled(corner + ImVec2(1, 1), corner + grid.cell,
                                  column < 4 ? ink::second : ink::now);
        grid.write(canvas, column, row, ink::paper);
    }
}

// Returns the x at which the last column ends.
float RollPanel::draw_fields(Workbench& bench, const Canvas& canvas, const Grid& grid) {
    const auto width_of = [](const std::string& text) {
        return ImGui::CalcTextSize(text.c_str()).x;
    };
    float right = grid.place(grid.columns.size(), 0).x;
    for (const auto& [name, cells] :
         fields_.read(bench.preview().current(), static_cast<usize>(top_frame_),
                      static_cast<usize>(top_frame_ + grid.rows - 1))) {
        float width = width_of(name);
        for (const std::string& cell : cells) width = std::max(width, width_of(cell));
        right += width + em(0.6F);
        canvas.write({right - width_of(name), canvas.corner.y + 1}, name, ink::text);
        // A value that has just changed is brighter.
        for (usize row = 0; row < cells.size(); ++row) {
            canvas.write({right - width_of(cells[row]), grid.place(0, static_cast<i64>(row)).y + 1},
                         cells[row],
                         row > 0 && cells[row] != cells[row - 1] ? ink::text : ink::faint);
        }
    }
    return right;
}

void RollPanel::draw_markers(const Roll& roll, const Canvas& canvas, const Grid& grid,
                             float left) const {
    for (i64 row = 0; row < grid.rows; ++row) {
        const Marker* const marker = roll.marker_at(static_cast<usize>(top_frame_ + row));
        if (marker == nullptr) continue;
        const ImVec2 corner{canvas.corner.x, grid.place(0, row).y};
        canvas.ink->AddRectFilled(corner, corner + ImVec2(3, grid.cell.y), ink::good);
        canvas.write({left + 4, corner.y + 1}, marker->text, ink::good);
    }
}

void RollPanel::draw_grid(Workbench& bench, float height) {
    const Canvas canvas("roll", {ImGui::GetContentRegionAvail().x, height});
    const float widest = em(fields_.empty() ? 2.4F : 1.3F);
    const ImVec2 cell{std::floor(std::clamp(canvas.size.x / 15, em(1.3F), widest)), em(1) + 2};
    const Grid grid{columns_for(player_), canvas.corner, std::floor(em(3.8F)), cell,
                    std::max<i64>(static_cast<i64>(canvas.size.y / cell.y) - 1, 1)};
    scroll(bench, canvas, grid);
    use_mouse(bench, canvas, grid);

    canvas.write(canvas.corner + ImVec2(2, 1), " frame");
    for (usize column = 0; column < grid.columns.size(); ++column)
        grid.write(canvas, column, -1, ink::text);
    for (i64 row = 0; row < grid.rows; ++row)
        draw_row(bench, canvas, grid, static_cast<usize>(top_frame_ + row));
    draw_markers(bench.roll(), canvas, grid, draw_fields(bench, canvas, grid));
}

void RollPanel::draw_buttons(Workbench& bench) {
    // Each button goes beside the last if it fits, and otherwise starts a new row.
    const auto make_room = [](const char* text) {
        ImGui::SameLine();
        if (ImGui::GetContentRegionAvail().x < ImGui::CalcTextSize(text).x + em(1))
            ImGui::NewLine();
    };
    const auto next = [&](const char* text, std::string_view hint, bool enabled = true) {
        make_room(text);
        return button(text, hint, enabled);
    };
    ImGui::SetNextItemWidth(em(5.5F));
    choose("##player", player_, {"Pad 1", "Pad 2"});
    if (next("Insert", "Blank frames before the cursor, as many as are selected (Insert)"))
        insert_frames(bench);
    if (next("Delete", "The cursor's frame, or those selected (Delete)", bench.roll().frames() > 0))
        delete_frames(bench);
    if (next("Copy", "The cursor's frame, or those selected (Ctrl+C)")) copy_frames(bench);
    if (next("Paste", "The copied frames, over those from here on (Ctrl+V)", !copied_.empty()))
        paste_frames(bench);
    if (next("Fill", "Repeat the copied frames through the selection (Ctrl+F)", !copied_.empty()))
        fill_frames(bench);
    make_room("Fields");
    fields_.draw_menu(bench.game());
    if (finisher_.busy()) {
        if (next(fmt::format("Stop at {:2}%###stop", finisher_.percent()).c_str(),
                 "Stop the solver"))
            finisher_.stop();
    } else if (next("Solve from here", "Let the solver finish the level from the cursor")) {
        finisher_.start(bench);
    }
}

void RollPanel::draw(Workbench& bench) {
    draw_buttons(bench);
    paragraph("Drag to paint. Drag the numbers to scrub, and Shift-click one to select.");
    draw_grid(bench, ImGui::GetContentRegionAvail().y);
}

}  // namespace sixty::lab
