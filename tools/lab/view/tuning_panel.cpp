#include "sixty/tools/lab/view/tuning_panel.hpp"

#include <cmath>
#include <cstring>

#include "sixty/tools/lab/model/field_list.hpp"
#include "sixty/tools/lab/model/setting_text.hpp"
#include "sixty/tools/lab/view/widgets.hpp"

namespace sixty::lab {
namespace {

bool edit_value(const Setting& setting, const Rules& rules, i32& stored) {
    if (setting.unit == Unit::flag) return ImGui::CheckboxFlags("", &stored, 1);
    if (const auto choices = choices_of(setting, rules); !choices.empty()) {
        auto chosen = static_cast<usize>(stored);
        if (!choose("", chosen, choices)) return false;
        stored = static_cast<i32>(chosen);
        return true;
    }
    const double scale = scale_of(setting.unit);
    const double least = setting.least / scale;
    const double most = setting.most / scale;
    double value = stored / scale;
    // A wide range gets a logarithmic slider, since its useful values are mostly small.
    const bool wide = i64{setting.most} - setting.least > 2000 && setting.least >= 0;
    const char* const format = scale == 1 ? "%.0f" : scale == 256 ? "%.3f" : "%.4f";
    if (!ImGui::SliderScalar(
            "", ImGuiDataType_Double, &value, &least, &most, format,
            ImGuiSliderFlags_AlwaysClamp | (wide ? ImGuiSliderFlags_Logarithmic : 0))) {
        return false;
    }
    const auto next = static_cast<i32>(std::lround(value * scale));
    return std::exchange(stored, next) != next;
}

// `path` names the setting's table in cart.toml, and `block` holds that table's packed values.
void draw_setting(Workbench& bench, const Setting& setting, const std::string& path,
                  std::span<const std::byte> block) {
    if (setting.unit == Unit::text) return;
    const Game game = bench.game();
    std::vector<i32> values(setting.count);
    std::memcpy(values.data(), &block[setting.offset], values.size() * sizeof(i32));
    const std::string key = fmt::format("{}.{}", path, setting.name);

    for (usize index = 0; index < values.size(); ++index) {
        const std::string suffix = setting.count > 1 ? fmt::format("[{}]", index) : "";
        ImGui::PushID((key + suffix).c_str());
        form_row(std::string(setting.name) + suffix, setting.meaning, em(14));
        const bool changed = edit_value(setting, game.rules(), values[index]);
        tooltip(setting.meaning);
        ImGui::PopID();
        if (changed) bench.tune_setting(path, setting, values, index);
    }
}

}  // namespace

void TuningPanel::draw_tuning(Workbench& bench) {
    // The Game is copied because an edit replaces the Workbench's while this function is using it.
    const Game game = bench.game();
    ImGui::SetNextItemWidth(-FLT_MIN);
    edit_text("##filter", "Find a value", filter_);
    label("Drag a slider, or Ctrl-click it to type.", ink::faint);
    ImGui::BeginChild("values");
    for (const Setting& setting : game.program().schema.tuning) {
        if (matches_filter(fmt::format("{} {}", setting.name, setting.meaning), filter_))
            draw_setting(bench, setting, "tuning", game.rules().header[0].tuning.bytes);
    }
    ImGui::EndChild();
}

void TuningPanel::draw_level(Workbench& bench) {
    const Game game = bench.game();
    const usize index = bench.preview().level() - 1;
    const TomlValue levels = bench.tuner().values(manifest_file)["levels"];
    heading(fmt::format("Level {}", index + 1), game.cartridge().art().level_names[index].text());
    ImGui::BeginChild("values");
    for (const Setting& setting : game.program().schema.level_settings) {
        draw_setting(bench, setting, levels.is_list() ? fmt::format("levels[{}]", index) : "levels",
                     game.rules().levels[index].settings.bytes);
    }
    ImGui::EndChild();
}

}  // namespace sixty::lab
