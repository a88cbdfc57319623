#include "sixty/tools/lab/view/level_panel.hpp"

#include <algorithm>
#include <cmath>

#include "sixty/tools/solver/route_map.hpp"

namespace sixty::lab {
namespace {

std::string explain(const LevelCheck& check) {
    switch (check.state) {
    case LevelCheck::State::beaten:
        return fmt::format("Beaten in {} frames. Click to load that run.",
                           check.take.inputs.size());
    case LevelCheck::State::not_found:
        if (!check.failure.empty()) return check.failure;
        return fmt::format(
            "No way was found. Click to load the best attempt, which got {}% of the way.",
            check.percent);
    case LevelCheck::State::searching:
        return fmt::format("The solver is {}% of the way.", check.percent);
    default: return "Waiting for the solver.";
    }
}

// Draws a tick, a cross or a ring, so that the result can be read without relying on colour.
void draw_verdict(LevelCheck::State state, ImVec2 centre) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float arm = em(0.28F);
    if (state == LevelCheck::State::beaten) {
        for (const ImVec2 step : {ImVec2(-1, 0), ImVec2(-0.3F, 0.8F), ImVec2(1, -1)})
            list.PathLineTo(centre + step * arm);
        list.PathStroke(ink::good, 0, 2);
    } else if (state == LevelCheck::State::not_found) {
        list.AddLine(centre - ImVec2(arm, arm), centre + ImVec2(arm, arm), ink::bad, 2);
        list.AddLine(centre - ImVec2(arm, -arm), centre + ImVec2(arm, -arm), ink::bad, 2);
    } else {
        const auto turn = static_cast<float>(ImGui::GetTime() * 6);
        list.PathArcTo(centre, arm, turn,
                       turn + (state == LevelCheck::State::searching ? 4.5F : 6.3F));
        list.PathStroke(ink::faint, 0, 1.5F);
    }
}

// Returns the frame of the current life on which the hero is nearest to the mouse.
usize frame_near(Workbench& bench, const LevelView& view, ImVec2 mouse) {
    const auto [born, died] = bench.preview().current().life_at(bench.preview().frame());
    const View<HeroLocation> trail = bench.preview().current().trail().first(
        std::min(died + 1, bench.preview().current().trail().size()));
    const int level = static_cast<int>(bench.preview().level());
    const auto distance = [&](const HeroLocation& there) {
        const ImVec2 apart = view.place(there.x, there.y) - mouse;
        return there.level == level ? apart.x * apart.x + apart.y * apart.y : FLT_MAX;
    };
    return std::ranges::min_element(trail.subspan(born), {}, distance) - trail.begin();
}

}  // namespace

void LevelPanel::draw_checks(Workbench& bench) {
    // No check starts during a drag, since each new value would restart the search.
    if (!bench.in_gesture())
        checker_.check(bench.game(), bench.boot().jump, bench.preview().level());
    const bool current = checker_.is_about(bench.game(), bench.boot().jump);
    const std::vector<LevelCheck> checks = checker_.results();
    if (checks.empty()) return;

    ImGui::AlignTextToFramePadding();
    label("Still beatable?");
    for (usize index = 0; index < checks.size(); ++index) {
        const LevelCheck check = current ? checks[index] : LevelCheck{};
        ImGui::SameLine(0, 3);
        if (ImGui::GetContentRegionAvail().x < em(3.5F)) ImGui::NewLine();
        const std::string_view name =
            pick(bench.game().cartridge().art().level_names, index).text();
        if (button(fmt::format("{}  ", index + 1).c_str(),
                   fmt::format("{}{}{}", name, name.empty() ? "" : ". ", explain(check))) &&
            !check.take.inputs.empty()) {
            bench.edit_roll([&](Roll& roll) { roll.switch_to(check.take); });
            if (!bench.notice().is_error)
                bench.tell({fmt::format(
                    "Loaded the solver's run of level {}. Any other input is among the branches",
                    index + 1)});
            bench.preview().seek(
                check.state == LevelCheck::State::beaten ? 0 : check.take.inputs.size());
        }
        draw_verdict(check.state,
                     ImGui::GetItemRectMax() - ImVec2(em(0.65F), ImGui::GetFrameHeight() / 2));
    }
    ImGui::SameLine();
    if (ImGui::GetContentRegionAvail().x > em(22)) {
        label("Click a level to load the solver's run.", ink::faint);
    } else {
        ImGui::NewLine();
    }
}

void LevelPanel::draw_legend(Workbench& bench) {
    const usize level = bench.preview().level();
    label(fmt::format("Level {} {}", level,
                      bench.game().cartridge().art().level_names[level - 1].text()));
    ImGui::SameLine(0, em(1.5F));
    if (bench.roll().frames() == 0)
        return label("No input yet, so no trail: record or paint some.", ink::faint);
    label((bench.retuned() ? "Now: " : "The run ") + describe_fate(bench.preview().current()),
          ink::now);
    if (!bench.preview().current().deaths().empty()) {
        ImGui::SameLine();
        if (ImGui::SmallButton("Go there"))
            bench.preview().seek(bench.preview().current().deaths()[0]);
    }
    ImGui::SameLine(0, em(1.5F));
    if (bench.retuned()) {
        label("As saved: " + describe_fate(bench.preview().saved()), ink::before);
    } else if (ImGui::GetContentRegionAvail().x > em(26)) {
        label("Click the trail to go there. The wheel scrolls.", ink::faint);
    } else {
        ImGui::NewLine();
    }
}

const Texture& LevelPanel::stretch(const Workbench& bench, const MapArt& map, int left) {
    if (&map != pictured_map_) {
        stretches_.clear();
        // The cache is keyed by the map's address, so the game is kept alive to prevent its reuse.
        pictured_game_ = bench.tuner().saved_game();
        pictured_map_ = &map;
    }
    const auto [entry, is_new] = stretches_.try_emplace(left);
    if (is_new)
        entry->second.load(
            to_image(solver::draw_stretch(pictured_game_->cartridge().art(), map, left)));
    return entry->second;
}

void LevelPanel::draw_strip(Workbench& bench) {
    const Game& game = bench.tuner().saved_game();
    const MapArt& map =
        game.cartridge().art().maps[game.rules().level(bench.preview().level() - 1).map];
    const Canvas canvas("level", ImGui::GetContentRegionAvail());
    const float scale = canvas.size.y / screen_height;
    const float in_view = canvas.size.x / scale;
    const auto width = static_cast<float>(map.columns * map.cell_size);
    const HeroLocation hero = bench.preview().current().trail()[bench.preview().frame()];

    const auto hero_x = static_cast<float>(hero.x);
    if (std::exchange(followed_frame_, bench.preview().frame()) != bench.preview().frame() &&
        !canvas.held)
        scroll_ = std::clamp(scroll_, hero_x - in_view * 0.7F, hero_x - in_view * 0.15F);
    if (canvas.hovered)
        scroll_ -= (ImGui::GetIO().MouseWheel + ImGui::GetIO().MouseWheelH) * in_view / 8;
    scroll_ = width < in_view ? (width - in_view) / 2 : std::clamp(scroll_, 0.0F, width - in_view);

    const LevelView view{canvas.corner - ImVec2(std::round(scroll_ * scale), 0), scale};
    for (int left = std::max(static_cast<int>(scroll_), 0) / screen_width * screen_width;
         static_cast<float>(left) < std::min(scroll_ + in_view, width); left += screen_width) {
        canvas.ink->AddImage(stretch(bench, map, left).id(), view.place(left, 0),
                             view.place(left + screen_width, screen_height), {0, 0}, {1, 1},
                             ink_of(0xA0A0A0));
    }
    if (width > in_view) {
        const float thumb = canvas.size.x / width;
        canvas.ink->AddRectFilled(canvas.corner + ImVec2(scroll_ * thumb, 0),
                                  canvas.corner + ImVec2((scroll_ + in_view) * thumb, 3),
                                  ink::text);
    }
    draw_trails(bench, canvas, view, max_roll_frames);
    if (hero.level != 0)
        canvas.ink->AddCircle(view.place(hero.x, hero.y), em(0.5F), ink::second, 0, 2.5F);
    if (canvas.held) bench.preview().seek(frame_near(bench, view, ImGui::GetMousePos()));
}

void LevelPanel::draw(Workbench& bench) {
    draw_checks(bench);
    if (!bench.game().program().has(Hook::locate))
        return paragraph(
            "This program does not say where its hero is, so there are no trails. Fill in its "
            "`lens`.");
    draw_legend(bench);
    draw_strip(bench);
}

}  // namespace sixty::lab
