#include "sixty/tools/lab/view/field_columns.hpp"

#include <cmath>

#include "sixty/tools/lab/view/widgets.hpp"

namespace sixty::lab {
namespace {

// An exact fraction can run to twelve digits, which a column has no room for.
std::string cell_text(const RamValue& value, const Ram& ram) {
    const int fraction_bits = value.field->type.fraction_bits;
    if (fraction_bits == 0) return value.text(ram);
    return fmt::format("{:.2f}", std::ldexp(static_cast<double>(value.read(ram)), -fraction_bits));
}

}  // namespace

void FieldColumns::draw_menu(const Game& game) {
    if (button("Fields", "Choose RAM fields to show beside the input")) ImGui::OpenPopup("fields");
    if (!ImGui::BeginPopup("fields")) return;
    fields_.update(game);
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(em(16));
    edit_text("##filter", "Part of a name", filter_);
    ImGui::BeginChild("names", {em(16), em(16)});
    for (const usize index : fields_.search(filter_)) {
        const RamValue& value = fields_.values()[index];
        if (selectable(value.name, std::ranges::count(names_, value.name) > 0) &&
            std::erase(names_, value.name) == 0) {
            names_.push_back(value.name);
        }
    }
    ImGui::EndChild();
    ImGui::EndPopup();
}

std::vector<FieldColumns::Column> FieldColumns::read(Simulation& run, usize first, usize last) {
    fields_.update(run.game());
    std::vector<Column> columns;
    for (const std::string& name : names_) {
        const auto value = std::ranges::find(fields_.values(), name, &RamValue::name);
        if (value == fields_.values().end()) continue;
        std::vector<std::string>& cells = columns.emplace_back(Column{name, {}}).cells;
        run.each_frame(first, last,
                       [&](const Ram& ram) { cells.push_back(cell_text(*value, ram)); });
    }
    return columns;
}

}  // namespace sixty::lab
