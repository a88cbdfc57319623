#include "sixty/tools/lab/view/cpu_panel.hpp"

#include "sixty/core/console/hook_limits.hpp"
#include "sixty/tools/lab/view/widgets.hpp"

namespace sixty::lab {
namespace {

// The panel turns a page at a time, so that playing does not measure again on every frame.
constexpr usize frames_on_a_page = 180;

std::string share_of_budget(u64 instructions) {
    return fmt::format("{} ({:.1f}%)", instructions,
                       100.0 * static_cast<double>(instructions) / frame_limits.instructions);
}

}  // namespace

void CpuPanel::draw_plot(Workbench& bench, std::string_view hook, u64 FrameUsage::*count) const {
    const usize cursor = std::max(bench.preview().frame(), first_) - first_;
    const u64 peak = std::ranges::max(frames_, {}, count).*count;
    label(fmt::format("{}: {}", hook, share_of_budget(pick(frames_, cursor).*count)));
    const Canvas canvas(hook.data(), {ImGui::GetContentRegionAvail().x, em(5)});
    // The top of the plot is the budget, halved until the peak can be seen.
    u64 top = frame_limits.instructions;
    while (top > 256 && top / 2 > peak + peak / 4) top /= 2;
    const float width = canvas.size.x / frames_on_a_page;
    const auto column = [&](usize index, float height, ImU32 colour) {
        const ImVec2 foot{canvas.corner.x + static_cast<float>(index) * width, canvas.end().y};
        canvas.ink->AddRectFilled(foot - ImVec2(0, height), foot + ImVec2(width, 0), colour);
    };
    column(cursor, canvas.size.y, ink::cursor);
    for (usize index = 0; index < frames_.size(); ++index) {
        const u64 used = frames_[index].*count;
        const ImU32 colour = used > frame_limits.instructions / 4 * 3 ? ink::bad : ink::second;
        column(index, canvas.size.y * static_cast<float>(used) / static_cast<float>(top),
               index == cursor ? ink::now : colour);
    }
    canvas.tag(canvas.corner, "peak " + share_of_budget(peak), ink::faint);
    if (canvas.held) {
        const float across =
            std::clamp(ImGui::GetMousePos().x - canvas.corner.x, 0.0F, canvas.size.x - 1);
        bench.preview().seek(first_ + static_cast<usize>(across / width));
    }
}

void CpuPanel::draw_log(Workbench& bench) const {
    heading("Log", "from log(...) in the rules");
    ImGui::BeginChild("log");
    for (usize frame = first_; frame < first_ + frames_.size(); ++frame) {
        for (const std::string& line : frames_[frame - first_].log)
            label(fmt::format("{:>5}  {}", frame, line),
                  frame == bench.preview().frame() ? ink::now : ink::text);
    }
    ImGui::EndChild();
}

void CpuPanel::draw(Workbench& bench) {
    Simulation& simulation = bench.preview().current();
    const usize first =
        (std::max<usize>(bench.preview().frame(), 1) - 1) / frames_on_a_page * frames_on_a_page + 1;
    if (generation_ != simulation.generation() || first_ != first) {
        generation_ = simulation.generation();
        first_ = first;
        frames_ = measure_usage(simulation, first, first + frames_on_a_page - 1);
    }
    if (frames_.empty())
        return paragraph(
            "No frame here has run on the console's CPU. Record some input, or move the cursor "
            "back.");
    paragraph(fmt::format("Instructions on frames {} to {}. Each hook's budget is {} a frame.",
                          first_, first_ + frames_.size() - 1, frame_limits.instructions));
    draw_plot(bench, "update", &FrameUsage::update);
    draw_plot(bench, "draw", &FrameUsage::draw);
    draw_log(bench);
}

}  // namespace sixty::lab
