#include "sixty/tools/lab/view/main_view.hpp"

#include <algorithm>
#include <cmath>

namespace sixty::lab {
namespace {

template <class Draw>
void pane(const char* id, ImVec2 size, Draw draw) {
    ImGui::BeginChild(id, size, true);
    draw();
    ImGui::EndChild();
}

template <class Draw>
void tab(const char* name, bool applies, Draw draw) {
    if (!applies || !ImGui::BeginTabItem(name)) return;
    draw();
    ImGui::EndTabItem();
}

}  // namespace

// Undo and redo pause first, since a running recording would overwrite the restored input.
void MainView::step_history(void (Workbench::*step)()) {
    transport_.pause();
    (bench_.*step)();
}

bool MainView::press(SDL_Keysym key) {
    if ((key.mod & KMOD_CTRL) != 0) {
        if (key.sym == SDLK_s) bench_.save();
        if (key.sym == SDLK_c) roll_.copy_frames(bench_);
        if (key.sym == SDLK_v) roll_.paste_frames(bench_);
        if (key.sym == SDLK_f) roll_.fill_frames(bench_);
        if (key.sym == SDLK_z || key.sym == SDLK_y) {
            step_history(key.sym == SDLK_y || (key.mod & KMOD_SHIFT) != 0 ? &Workbench::redo
                                                                          : &Workbench::undo);
        }
        return true;
    }
    if (key.sym == SDLK_INSERT) roll_.insert_frames(bench_);
    if (key.sym == SDLK_DELETE) roll_.delete_frames(bench_);
    return key.sym == SDLK_INSERT || key.sym == SDLK_DELETE;
}

void MainView::draw_toolbar() {
    if (button("Save", "Write the changed TOML files and the movie (Ctrl+S)", bench_.unsaved()))
        bench_.save();
    ImGui::SameLine();
    if (button("Undo", "Ctrl+Z", bench_.history().previous() != nullptr))
        step_history(&Workbench::undo);
    ImGui::SameLine();
    if (button("Redo", "Ctrl+Y", bench_.history().next() != nullptr))
        step_history(&Workbench::redo);
    ImGui::SameLine(0, em(1));
    const Notice& notice = bench_.notice();
    if (!notice.text.empty()) {
        label(notice.text.substr(0, notice.text.find('\n')),
              notice.is_error ? ink::bad : ink::good);
        tooltip(notice.details.empty() ? notice.text : notice.details);
    } else if (bench_.unsaved()) {
        label("There are unsaved changes.", ink::faint);
    } else if (bench_.roll().frames() == 0) {
        label("There is no run yet. Press Record and play, paint some input, or load the solver's.",
              ink::faint);
    } else if (!bench_.tuner().folder().empty()) {
        label("Drag anything orange on the left, and watch the yellow trail change.", ink::faint);
    } else {
        ImGui::NewLine();
    }
}

void MainView::draw_editors() {
    if (bench_.tuner().folder().empty())
        return paragraph(
            "A .cart file cannot be tuned. Open the game's source folder to change its values.");
    const Schema& schema = bench_.game().program().schema;
    if (!ImGui::BeginTabBar("editors")) return;
    tab("Jump", schema.uses_jumps, [&] { jump_.draw(bench_); });
    tab("Tuning", !schema.tuning.empty(), [&] { tuning_.draw_tuning(bench_); });
    tab("Level", !schema.level_settings.empty(), [&] { TuningPanel::draw_level(bench_); });
    ImGui::EndTabBar();
}

void MainView::draw_inspectors() {
    if (!ImGui::BeginTabBar("inspectors")) return;
    tab("Input", true, [&] {
        ImGui::BeginChild("roll", {0, -std::max(em(6), ImGui::GetContentRegionAvail().y / 6)},
                          false, ImGuiWindowFlags_NoScrollbar);
        roll_.draw(bench_);
        ImGui::EndChild();
        takes_.draw(bench_);
    });
    tab("RAM", true, [&] { ram_.draw_fields(bench_); });
    tab("Hex", true, [&] { ram_.draw_hex(bench_); });
    tab("CPU", true, [&] { cpu_.draw(bench_); });
    tab("Tiles", true, [&] { video_.draw_tiles(bench_); });
    tab("Sprites", true, [&] { video_.draw_sprites(bench_); });
    ImGui::EndTabBar();
}

void MainView::draw() {
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
    ImGui::Begin("main", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoBringToFrontOnFocus);
    roll_.poll(bench_);
    draw_toolbar();

    // The picture takes the largest scale that fits out of 1, 1.5, 2, 3 and so on. The side panes
    // share the remaining width.
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const ImVec2 padding = ImGui::GetStyle().WindowPadding * 2;
    const float least_middle = em(room.x < em(92) ? 21 : 34);
    const float beneath = GamePanel::controls_height(least_middle) + padding.y;
    const float fit =
        std::min((room.y - beneath - em(11)) / screen_height, (room.x - em(55)) / screen_width);
    const float scale = std::max(fit < 2 ? std::floor(2 * fit) / 2 : std::floor(fit), 1.0F);
    const ImVec2 middle{std::max(screen_width * scale, least_middle) + padding.x,
                        std::max(screen_height * scale + beneath, std::floor(room.y * 0.6F))};

    pane("editors", {std::floor(std::max((room.x - middle.x) * 0.51F, em(27))), 0},
         [&] { draw_editors(); });
    ImGui::SameLine();
    ImGui::BeginGroup();
    pane("game", middle, [&] { game_.draw(bench_, transport_, scale); });
    ImGui::SameLine();
    pane("inspectors", {0, middle.y}, [&] { draw_inspectors(); });
    pane("level", {0, 0}, [&] { level_.draw(bench_); });
    ImGui::EndGroup();
    ImGui::End();
}

}  // namespace sixty::lab
