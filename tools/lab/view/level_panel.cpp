#include "sixty/tools/lab/view/level_panel.hpp"

#include <algorithm>
#include <cmath>

#include "sixty/tools/solver/route_map.hpp"

namespace sixty::lab {
namespace {

std::string explain_traps(const LevelCheck& check) {
    if (check.trap_search == LevelCheck::TrapSearch::waiting)
        return "Traps are still to be sought.";
    return fmt::format(
        "{} trap{} found{}.", check.traps.size(), check.traps.size() == 1 ? "" : "s",
        check.trap_search == LevelCheck::TrapSearch::complete ? "" : " within the limits");
}

std::string explain(const LevelCheck& check) {
    switch (check.state) {
    case LevelCheck::State::beaten:
        return fmt::format("Beaten in {} frames. Click to load that run. {}",
                           check.take.inputs.size(), explain_traps(check));
    case LevelCheck::State::not_found:
        if (!check.failure.empty()) return check.failure;
        return fmt::format(
            "The solver {}. Click to load the best attempt, which got {}% of the way.",
            describe(check.ending), check.percent);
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

void load_run(Workbench& bench, const Take& take, usize frame) {
    bench.edit_roll([&](Roll& roll) { roll.switch_to(take); });
    if (!bench.notice().is_error)
        bench.tell({fmt::format(
            "Loaded the solver's run of level {}. Any other input is among the branches",
            take.level)});
    bench.preview().seek(frame);
}

void draw_trap_buttons(Workbench& bench, const std::vector<LevelCheck>& checks) {
    int count = 0;
    ImGui::PushStyleColor(ImGuiCol_Text, ink::trap);
    for (const LevelCheck& check : checks) {
        for (const LevelCheck::Trap& trap : check.traps) {
            ImGui::SameLine(0, 3);
            if (ImGui::GetContentRegionAvail().x < em(7)) ImGui::NewLine();
            ImGui::PushID(++count);
            if (button(fmt::format("Trap in {}", trap.take.level).c_str(),
                       fmt::format("Click to go to where {}.", trap.description)))
                load_run(bench, trap.take, trap.take.inputs.size());
            ImGui::PopID();
        }
    }
    ImGui::PopStyleColor();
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

void draw_scroll_bars(const Canvas& canvas, ImVec2 scroll, ImVec2 size, ImVec2 in_view) {
    const ImVec2 unit{canvas.size.x / size.x, canvas.size.y / size.y};
    const auto bar = [&](ImVec2 from, ImVec2 extent) {
        canvas.ink->AddRectFilled(canvas.corner + from, canvas.corner + from + extent, ink::text);
    };
    if (size.x > in_view.x) bar({scroll.x * unit.x, 0}, {in_view.x * unit.x, 3});
    if (size.y > in_view.y) bar({0, scroll.y * unit.y}, {3, std::max(in_view.y * unit.y, 3.0F)});
}

}  // namespace

void LevelPanel::draw_checks(Workbench& bench) {
    // No check starts during a drag, since each new value would restart the search.
    if (!bench.in_gesture())
        checker_.check(bench.game(), bench.boot().jump, bench.preview().level());
    checks_ = checker_.results();
    if (!checker_.is_about(bench.game(), bench.boot().jump)) checks_.assign(checks_.size(), {});

    ImGui::AlignTextToFramePadding();
    label("Still beatable?");
    for (usize index = 0; index < checks_.size(); ++index) {
        const LevelCheck& check = checks_[index];
        ImGui::SameLine(0, 3);
        if (ImGui::GetContentRegionAvail().x < em(3.5F)) ImGui::NewLine();
        const std::string_view name =
            pick(bench.game().cartridge().art().level_names, index).text();
        if (button(fmt::format("{}  ", index + 1).c_str(),
                   fmt::format("{}{}{}", name, name.empty() ? "" : ". ", explain(check))) &&
            !check.take.inputs.empty()) {
            load_run(bench, check.take,
                     check.state == LevelCheck::State::beaten ? 0 : check.take.inputs.size());
        }
        draw_verdict(check.state,
                     ImGui::GetItemRectMax() - ImVec2(em(0.65F), ImGui::GetFrameHeight() / 2));
    }
    draw_trap_buttons(bench, checks_);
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
    label((bench.retuned() ? "Now: " : "The run ") + describe_outcome(bench.preview().current()),
          ink::now);
    if (!bench.preview().current().deaths().empty()) {
        ImGui::SameLine();
        if (ImGui::SmallButton("Go there"))
            bench.preview().seek(bench.preview().current().deaths()[0]);
    }
    ImGui::SameLine(0, em(1.5F));
    if (bench.retuned()) {
        label("As saved: " + describe_outcome(bench.preview().saved()), ink::before);
    } else if (ImGui::GetContentRegionAvail().x > em(32)) {
        label("Click the trail to go there. Wheel or Shift-wheel scrolls.", ink::faint);
    } else {
        ImGui::NewLine();
    }
}

const Texture& LevelPanel::screen_at(const Workbench& bench, const MapArt& map, int left, int top) {
    if (&map != pictured_map_) {
        screens_.clear();
        // The cache is keyed by the map's address, so the game is kept alive to prevent its reuse.
        pictured_game_ = bench.tuner().saved_game();
        pictured_map_ = &map;
    }
    const auto [entry, is_new] = screens_.try_emplace({left, top});
    if (is_new)
        entry->second.load(
            to_image(solver::draw_map_screen(pictured_game_->cartridge().art(), map, left, top)));
    return entry->second;
}

// The view follows the hero when the cursor moves, and otherwise the wheel.
void LevelPanel::scroll(const Canvas& canvas, const HeroLocation& hero, usize frame, ImVec2 size,
                        ImVec2 in_view) {
    if (std::exchange(followed_frame_, frame) != frame && !canvas.held) {
        const ImVec2 at = point(hero.x, hero.y);
        scroll_ = {std::clamp(scroll_.x, at.x - in_view.x * 0.7F, at.x - in_view.x * 0.15F),
                   std::clamp(scroll_.y, at.y - in_view.y * 0.75F, at.y - in_view.y * 0.25F)};
    }
    if (canvas.hovered) {
        const ImGuiIO& io = ImGui::GetIO();
        const bool down = size.y > in_view.y && !io.KeyShift;
        scroll_.x -= (io.MouseWheelH + (down ? 0 : io.MouseWheel)) * in_view.x / 8;
        scroll_.y -= down ? io.MouseWheel * in_view.y / 4 : 0;
    }
    const auto limit = [](float start, float spare) {
        return spare < 0 ? spare / 2 : std::clamp(start, 0.0F, spare);
    };
    scroll_ = {limit(scroll_.x, size.x - in_view.x), limit(scroll_.y, size.y - in_view.y)};
}

void LevelPanel::draw_map(Workbench& bench) {
    const Game& game = bench.tuner().saved_game();
    const MapArt& map =
        game.cartridge().art().maps[game.rules().level(bench.preview().level() - 1).map];
    const Canvas canvas("level", ImGui::GetContentRegionAvail());
    const ImVec2 size = point(map.columns, map.rows) * map.cell_size;
    // A tall map is shown smaller, so that more than a screen of it is in view.
    const float lines = std::clamp<float>(size.y, screen_height, 1.75F * screen_height);
    const float scale = canvas.size.y / lines;
    const ImVec2 in_view{canvas.size.x / scale, lines};
    const HeroLocation hero = bench.preview().current().trail()[bench.preview().frame()];
    scroll(canvas, hero, bench.preview().frame(), size, in_view);

    const LevelView view{
        canvas.corner - ImVec2(std::round(scroll_.x * scale), std::round(scroll_.y * scale)),
        scale};
    const Box shown{std::max(static_cast<int>(scroll_.x), 0),
                    std::max(static_cast<int>(scroll_.y), 0),
                    static_cast<int>(std::min(scroll_.x + in_view.x, size.x)),
                    static_cast<int>(std::min(scroll_.y + in_view.y, size.y))};
    for (int left = shown.left / screen_width * screen_width; left < shown.right;
         left += screen_width) {
        for (int top = shown.top / screen_height * screen_height; top < shown.bottom;
             top += screen_height) {
            canvas.ink->AddImage(screen_at(bench, map, left, top).id(), view.place(left, top),
                                 view.place(left + screen_width, top + screen_height), {0, 0},
                                 {1, 1}, ink_of(0xA0A0A0));
        }
    }
    draw_scroll_bars(canvas, scroll_, size, in_view);
    draw_trails(bench, canvas, view, max_roll_frames);
    if (const usize index = bench.preview().level() - 1; index < checks_.size()) {
        for (const LevelCheck::Trap& trap : checks_[index].traps) {
            const ImVec2 at = view.place(trap.at.x, trap.at.y);
            canvas.ink->AddNgon(at, em(0.9F), ink::trap, 4, 3);
        }
    }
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
    draw_map(bench);
}

}  // namespace sixty::lab
