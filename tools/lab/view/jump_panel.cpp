#include "sixty/tools/lab/view/jump_panel.hpp"

#include <algorithm>

#include "sixty/tools/lab/view/arc_plot.hpp"
#include "sixty/tools/packer/packer.hpp"
#include "sixty/tools/system/error.hpp"

namespace sixty::lab {

usize JumpPanel::choose_jump(Workbench& bench) {
    const Rules& rules = bench.game().rules();
    const std::vector<std::string> names = names_of(rules.jumps);
    const usize in_play = bench.boot().jump != 0 ? bench.boot().jump - 1U
                                                 : rules.level(bench.preview().level() - 1).jump;
    usize jump = std::min(chosen_.value_or(in_play), names.size() - 1);
    ImGui::SetNextItemWidth(em(12));
    if (choose("##jump", jump, names)) chosen_ = jump;
    ImGui::SameLine();
    if (jump == in_play) {
        label("The hero's jump", ink::faint);
    } else if (button("Give it to the hero", "For this run, as --jump would")) {
        bench.edit_roll([&](Roll& roll) { roll.take.jump = names[jump]; });
    }
    return jump;
}

// Returns the horizontal speed at which to plot the arc. For a jump with several tiers, it comes
// from the `from_speed` of the tier being edited.
int JumpPanel::choose_pace(const Game& game, const JumpForm& form, usize tiers) {
    constexpr int plain_pace = 256;
    if (tiers > 1) {
        for (usize tier = 0; tier < tiers; ++tier) {
            if (ImGui::RadioButton(fmt::format("Tier {}", tier + 1).c_str(), tier == tier_))
                tier_ = tier;
            if (tier + 1 < tiers && tier % 4 != 3) ImGui::SameLine();
        }
        return std::max(static_cast<int>(std::lround(form.from_speed * 256)), plain_pace / 2);
    }
    const ProgramTables& program = game.program();
    int pace = plain_pace;
    label("Plot at", ink::faint);
    for (usize index = 0; index < program.paces.size(); ++index) {
        const auto setting =
            std::ranges::find(program.schema.tuning, program.paces[index], &Setting::name);
        if (setting == program.schema.tuning.end()) continue;
        const bool chosen = index == std::min(pace_, program.paces.size() - 1);
        ImGui::SameLine();
        if (ImGui::RadioButton(std::string(setting->name).c_str(), chosen)) pace_ = index;
        if (chosen) pace = game.rules().header[0].tuning.read<i32>(setting->offset);
    }
    ImGui::SameLine();
    label(fmt::format("{:.3g} px a frame", pace / 256.0), ink::faint);
    return pace;
}

void JumpPanel::draw(Workbench& bench) {
    const usize jump = choose_jump(bench);
    const Path file = jump_file({}, bench.game().rules().jumps[jump].name.text());
    const usize tiers = count_tiers(bench.tuner().values(file));
    tier_ = std::min(tier_, tiers - 1);
    JumpForm form = read_jump_form(bench.tuner().values(file), tier_);
    ImGui::AlignTextToFramePadding();
    const int pace = choose_pace(bench.game(), form, tiers);

    // The plot and the two curves share what the rows of text and sliders leave.
    const float rows = 7 * ImGui::GetTextLineHeightWithSpacing() + em(2) +
                       static_cast<float>(form.numbers.size()) * ImGui::GetFrameHeightWithSpacing();
    const float share = std::max(ImGui::GetContentRegionAvail().y - rows, em(16));
    draw_arc_plot({bench.game().rules(), jump}, {bench.tuner().saved_game().rules(), jump}, pace,
                  bench.game().program().schema.cell_size, share * 0.4F);

    heading("Gravity while rising", "drag the orange points");
    if (rise_.draw("rise", form.rise, share * 0.3F))
        bench.tune(file, form.rise.key, form.rise.text());
    heading("Gravity while falling", "drag the orange points");
    if (fall_.draw("fall", form.fall, share * 0.3F))
        bench.tune(file, form.fall.key, form.fall.text());
    label("Double-click adds one. Right-click removes it.", ink::faint);

    ImGui::Spacing();
    for (JumpNumber& number : form.numbers) {
        form_row(number.label, number.meaning, em(10));
        // The slider's upper limit is frozen during a drag.
        double& end = slider_ends_[number.key];
        if (!ImGui::IsAnyItemActive() || end == 0) end = std::max(number.usual_most, number.value);
        if (ImGui::SliderScalar(("##" + number.key).c_str(), ImGuiDataType_Double, &number.value,
                                &number.least, &end,
                                fmt::format("%.{}f", number.decimals).c_str())) {
            bench.tune(file, number.key, number.text(number.value));
        }
        tooltip(fmt::format("{}. Ctrl-click to type a value.", number.meaning));
    }
}

}  // namespace sixty::lab
