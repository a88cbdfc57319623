#include "sixty/tools/lab/view/takes_panel.hpp"

#include <cmath>

#include "sixty/tools/lab/view/widgets.hpp"

namespace sixty::lab {
namespace {

// Draws a text box and a button. Returns whether the button or Enter was pressed.
bool ask_for_name(const char* hint, std::string& name, const char* action,
                  std::string_view meaning) {
    ImGui::SetNextItemWidth(-em(3.3F));
    const bool entered = edit_text("##name", hint, name);
    ImGui::SameLine();
    return button(action, meaning) || entered;
}

// Draws the button that starts a row of a list. Returns whether it was pressed.
bool remove_button() {
    const bool pressed = ImGui::SmallButton("x");
    tooltip("Remove it");
    ImGui::SameLine();
    return pressed;
}

// Draws the rest of a row. Its text wraps, since the list is narrow and a name can be long.
bool wrapped_row(const std::string& text) {
    const ImVec2 corner = ImGui::GetCursorPos();
    const float height =
        ImGui::CalcTextSize(text.c_str(), nullptr, false, ImGui::GetContentRegionAvail().x).y;
    const bool clicked = ImGui::Selectable("", false, 0, {0, height});
    ImGui::SetCursorPos(corner);
    paragraph(text, ink::text);
    return clicked;
}

void draw_ghost_button(Workbench& bench, const Take& branch) {
    const bool shown = bench.ghost_branch() == branch;
    ImGui::PushStyleColor(ImGuiCol_Text, shown ? ink::paper : ink::text);
    ImGui::PushStyleColor(ImGuiCol_Button,
                          shown ? ink::ghost : ImGui::GetColorU32(ImGuiCol_Button));
    if (ImGui::SmallButton("Ghost")) bench.show_ghost(shown ? std::nullopt : std::optional(branch));
    ImGui::PopStyleColor(2);
    tooltip("Race against this branch");
    ImGui::SameLine();
}

}  // namespace

void TakesPanel::draw_markers(Workbench& bench) {
    if (ask_for_name("Marker", marker_text_, "Mark", "Name the cursor's frame")) {
        const std::string text = std::exchange(marker_text_, {});
        bench.edit_roll([&](Roll& roll) {
            roll.mark(bench.preview().frame(), text.empty() ? "Marker" : text);
        });
    }
    ImGui::BeginChild("list");
    for (usize index = 0; index < bench.roll().markers.size(); ++index) {
        const Marker marker = bench.roll().markers[index];
        ImGui::PushID(static_cast<int>(index));
        if (remove_button()) bench.edit_roll([&](Roll& roll) { roll.mark(marker.frame, {}); });
        if (wrapped_row(fmt::format("{} {}", marker.frame, marker.text)))
            bench.preview().seek(marker.frame);
        ImGui::PopID();
    }
    ImGui::EndChild();
}

void TakesPanel::draw_branches(Workbench& bench) {
    if (ask_for_name("Branch", branch_name_, "Keep", "Keep a copy of this input, to come back to"))
        bench.edit_roll([&](Roll& roll) { roll.keep_branch(std::exchange(branch_name_, {})); });
    // An edit replaces the roll, so it waits until the list has been drawn.
    std::function<void(Roll&)> edit;
    ImGui::BeginChild("list");
    for (usize index = 0; index < bench.roll().branches.size(); ++index) {
        const Take& branch = bench.roll().branches[index];
        ImGui::PushID(static_cast<int>(index));
        if (remove_button()) {
            edit = [at = static_cast<std::ptrdiff_t>(index)](Roll& roll) {
                roll.branches.erase(roll.branches.begin() + at);
            };
        }
        if (bench.game().program().has(Hook::locate)) draw_ghost_button(bench, branch);
        const std::string level = branch.level == 0 ? "" : fmt::format(", level {}", branch.level);
        if (wrapped_row(fmt::format("{}: {} frames{}", branch.name, branch.inputs.size(), level)))
            edit = [index](Roll& roll) { roll.switch_to(roll.branches[index]); };
        ImGui::PopID();
    }
    ImGui::EndChild();
    if (edit) bench.edit_roll(edit);
}

void TakesPanel::draw(Workbench& bench) {
    ImGui::BeginChild("markers", {std::floor(ImGui::GetContentRegionAvail().x * 0.36F), 0});
    draw_markers(bench);
    ImGui::EndChild();
    ImGui::SameLine();
    ImGui::BeginChild("branches");
    draw_branches(bench);
    ImGui::EndChild();
}

}  // namespace sixty::lab
