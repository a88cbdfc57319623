#include "sixty/tools/lab/view/ram_panel.hpp"

#include <algorithm>

#include "sixty/tools/lab/view/widgets.hpp"

namespace sixty::lab {
namespace {

Ram ram_a_frame_ago(Workbench& bench) {
    return bench.preview().current().ram_at(std::max<usize>(bench.preview().frame(), 1) - 1);
}

// Where there are more frames than pixels, each pixel shows the range of its frames.
void plot_series(const Canvas& canvas, View<i64> values, i64 least, i64 most, ImU32 colour) {
    const float top = canvas.corner.y + em(1.2F);
    const double scale =
        (canvas.size.y - em(2.4F)) / static_cast<double>(std::max<i64>(most - least, 1));
    const usize columns = std::min(values.size(), static_cast<usize>(canvas.size.x));
    for (usize column = 0; column < columns; ++column) {
        const usize first = column * values.size() / columns;
        const auto [low, high] = std::ranges::minmax(
            values.subspan(first, (column + 1) * values.size() / columns - first));
        const float x = canvas.corner.x + canvas.size.x * static_cast<float>(column) /
                                              static_cast<float>(std::max<usize>(columns - 1, 1));
        canvas.ink->PathLineTo(point(x, top + static_cast<double>(most - low) * scale));
        if (high != low)
            canvas.ink->PathLineTo(point(x, top + static_cast<double>(most - high) * scale));
    }
    canvas.ink->PathStroke(colour);
}

}  // namespace

// Reloaded game code may have different fields, so the selected field is looked up again by name.
void RamPanel::list_fields(const Game& game) {
    const std::string chosen_name =
        fields_.values().empty() ? "hero.y" : fields_.values()[chosen_].name;
    if (!fields_.update(game)) return;
    const auto found = std::ranges::find(fields_.values(), chosen_name, &RamValue::name);
    chosen_ = found == fields_.values().end() ? 0 : found - fields_.values().begin();
}

const std::vector<i64>& RamPanel::series(Series& cached, Simulation& run, usize first,
                                         usize last) const {
    const auto key = std::tuple(run.generation(), chosen_, first, last);
    if (std::exchange(cached.key, key) != key || cached.values.empty()) {
        cached.values.clear();
        run.each_frame(first, last, [&](const Ram& ram) {
            cached.values.push_back(fields_.values()[chosen_].read(ram));
        });
    }
    return cached.values;
}

void RamPanel::draw_plot(Workbench& bench) {
    constexpr std::array<usize, 3> spans = {300, 3600, max_roll_frames};
    const RamValue& value = fields_.values()[chosen_];
    ImGui::SetNextItemWidth(em(8));
    choose("##span", span_, {"5 seconds", "A minute", "Whole run"});
    ImGui::SameLine();
    label(fmt::format("{} = {}", value.name, value.text(bench.preview().console().ram())),
          ink::now);

    // The plot scrolls in jumps of half its width, so that it mostly stays still under the mouse.
    const usize half = spans[span_] / 2;
    const usize first =
        span_ + 1 == spans.size()
            ? 0
            : (std::max(bench.preview().frame(), half / 2) - half / 2) / half * half;
    const usize last = std::min(first + spans[span_], bench.roll().frames());
    const View<i64> now = series(now_, bench.preview().current(), first, last);
    const View<i64> saved =
        bench.retuned() ? View<i64>(series(saved_, bench.preview().saved(), first, last)) : now;
    const i64 least = std::min(std::ranges::min(now), std::ranges::min(saved));
    const i64 most = std::max(std::ranges::max(now), std::ranges::max(saved));

    const Canvas canvas("plot", {ImGui::GetContentRegionAvail().x, em(9)});
    const float frame_width = canvas.size.x / static_cast<float>(std::max<usize>(last - first, 1));
    const float cursor =
        canvas.corner.x + static_cast<float>(bench.preview().frame() - first) * frame_width;
    canvas.ink->AddLine({cursor, canvas.corner.y}, {cursor, canvas.end().y}, ink::second);
    if (bench.retuned()) plot_series(canvas, saved, least, most, ink::before);
    plot_series(canvas, now, least, most, ink::now);
    canvas.tag(canvas.corner, exact_decimal(most, value.field->type.fraction_bits), ink::faint);
    canvas.tag({canvas.corner.x, canvas.end().y},
               exact_decimal(least, value.field->type.fraction_bits), ink::faint);
    canvas.tag(canvas.end(), fmt::format("frames {} to {}", first, last), ink::faint);
    if (ImGui::IsItemClicked())
        bench.preview().seek(
            first + static_cast<usize>((ImGui::GetMousePos().x - canvas.corner.x) / frame_width));
}

void RamPanel::draw_fields(Workbench& bench) {
    list_fields(bench.game());
    if (fields_.values().empty()) return paragraph("This program does not name its RAM.");
    draw_plot(bench);
    ImGui::SetNextItemWidth(-FLT_MIN);
    edit_text("##filter", "Find a field, and click it to plot it", filter_);

    const std::vector<usize> shown = fields_.search(filter_);
    const Ram& ram = bench.preview().console().ram();
    const Ram before = ram_a_frame_ago(bench);
    ImGui::BeginChild("fields");
    if (std::exchange(reveal_chosen_, false))
        ImGui::SetScrollY(static_cast<float>(std::max<usize>(chosen_, 1) - 1) *
                          ImGui::GetTextLineHeightWithSpacing());
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(shown.size()), ImGui::GetTextLineHeightWithSpacing());
    while (clipper.Step()) {
        for (const usize index : std::span(shown).subspan(
                 clipper.DisplayStart, clipper.DisplayEnd - clipper.DisplayStart)) {
            const RamValue& value = fields_.values()[index];
            if (selectable(value.name, index == chosen_)) chosen_ = index;
            tooltip(fmt::format("{} ({} at 0x{:03X})", value.field->meaning,
                                type_name(value.field->type), value.offset));
            ImGui::SameLine(em(14.5F));
            label(value.text(ram), value.read(ram) == value.read(before) ? ink::text : ink::now);
        }
    }
    ImGui::EndChild();
}

void RamPanel::draw_hex(Workbench& bench) {
    list_fields(bench.game());
    label("Yellow bytes changed on this frame.", ink::faint);
    const Ram& ram = bench.preview().console().ram();
    const Ram before = ram_a_frame_ago(bench);
    ImGui::BeginChild("bytes");
    const usize across = ImGui::GetContentRegionAvail().x > em(29) ? 16 : 8;
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(ram_size / across));
    while (clipper.Step()) {
        for (usize offset = clipper.DisplayStart * across; offset < clipper.DisplayEnd * across;
             ++offset) {
            if (offset % across == 0) label(fmt::format("{:03X} ", offset), ink::second);
            const auto after =
                std::ranges::upper_bound(fields_.values(), offset, {}, &RamValue::offset);
            const RamValue* const owner =
                offset < size_of(bench.game().program().ram) && after != fields_.values().begin()
                    ? &*std::prev(after)
                    : nullptr;
            ImGui::SameLine();
            const ImU32 steady = owner != nullptr ? ink::text : ink_of(0x596074);
            label(fmt::format("{:02X}", ram.read<u8>(offset)),
                  ram.bytes[offset] == before.bytes[offset] ? steady : ink::now);
            tooltip(owner != nullptr ? fmt::format("{} = {}", owner->name, owner->text(ram))
                                     : "Not in use");
        }
    }
    ImGui::EndChild();
}

}  // namespace sixty::lab
