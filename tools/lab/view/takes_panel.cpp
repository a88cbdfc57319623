#include "sixty/tools/lab/view/takes_panel.hpp"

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

struct Choice {
    std::optional<usize> taken;
    std::optional<usize> removed;
};

Choice draw_list(const std::vector<std::string>& entries) {
    Choice choice;
    ImGui::BeginChild("list");
    for (usize index = 0; index < entries.size(); ++index) {
        ImGui::PushID(static_cast<int>(index));
        if (ImGui::SmallButton("x")) choice.removed = index;
        tooltip("Remove it");
        ImGui::SameLine();
        if (selectable(entries[index])) choice.taken = index;
        tooltip(entries[index]);
        ImGui::PopID();
    }
    ImGui::EndChild();
    return choice;
}

}  // namespace

void TakesPanel::draw_markers(Workbench& bench) {
    if (ask_for_name("Marker", marker_text_, "Mark", "Name the cursor's frame")) {
        const std::string text = std::exchange(marker_text_, {});
        bench.edit_roll([&](Roll& roll) {
            roll.mark(bench.preview().frame(), text.empty() ? "Marker" : text);
        });
    }
    std::vector<std::string> entries;
    for (const Marker& marker : bench.roll().markers)
        entries.push_back(fmt::format("{} {}", marker.frame, marker.text));
    const Choice choice = draw_list(entries);
    if (choice.taken) bench.preview().seek(bench.roll().markers[*choice.taken].frame);
    if (const auto index = choice.removed)
        bench.edit_roll([at = *index](Roll& roll) { roll.mark(roll.markers[at].frame, {}); });
}

void TakesPanel::draw_branches(Workbench& bench) {
    if (ask_for_name("Branch", branch_name_, "Keep", "Keep a copy of this input, to come back to"))
        bench.edit_roll([&](Roll& roll) { roll.keep_branch(std::exchange(branch_name_, {})); });
    std::vector<std::string> entries;
    for (const Take& branch : bench.roll().branches)
        entries.push_back(
            fmt::format("{}: {} frames{}", branch.name, branch.inputs.size(),
                        branch.level == 0 ? "" : fmt::format(", level {}", branch.level)));
    const Choice choice = draw_list(entries);
    if (const auto index = choice.taken)
        bench.edit_roll([at = *index](Roll& roll) { roll.switch_to(roll.branches[at]); });
    if (const auto index = choice.removed) {
        bench.edit_roll([at = static_cast<std::ptrdiff_t>(*index)](Roll& roll) {
            roll.branches.erase(roll.branches.begin() + at);
        });
    }
}

void TakesPanel::draw(Workbench& bench) {
    ImGui::BeginChild("markers", {ImGui::GetContentRegionAvail().x / 2 - 3, 0});
    draw_markers(bench);
    ImGui::EndChild();
    ImGui::SameLine();
    ImGui::BeginChild("branches");
    draw_branches(bench);
    ImGui::EndChild();
}

}  // namespace sixty::lab
