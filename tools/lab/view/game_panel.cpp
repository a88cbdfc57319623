#include "sixty/tools/lab/view/game_panel.hpp"

#include "sixty/platform/host/banner.hpp"
#include "sixty/tools/compiler/fault_error.hpp"

namespace sixty::lab {
namespace {

// At this pane width or more, the buttons and the checkboxes fit on one row.
constexpr float one_row_ems = 34;

void draw_hitbox(const Canvas& canvas, const LevelView& view, const Hitbox& hitbox) {
    // The colours are indexed by Hitbox::Kind.
    constexpr std::array<u32, 5> colours = {0x4ADE80, 0xFF5555, 0x4CC9F0, 0xFFFFFF, 0xE879F9};
    const u32 colour = pick(colours, index_of(hitbox.kind));
    const ImVec2 from = view.place(hitbox.box.left, hitbox.box.top);
    const ImVec2 to = view.place(hitbox.box.right, hitbox.box.bottom);
    canvas.ink->AddRectFilled(
        from, to, ink_of(colour, hitbox.kind == Hitbox::Kind::open_probe ? 0x18 : 0x50));
    canvas.ink->AddRect(from, to, ink_of(colour));
}

std::string describe_lead(std::optional<i64> lead) {
    if (!lead) return "The ghost never comes here";
    if (*lead == 0) return "Level with the ghost";
    return fmt::format("{} frame{} {} the ghost", std::abs(*lead), std::abs(*lead) == 1 ? "" : "s",
                       *lead > 0 ? "ahead of" : "behind");
}

}  // namespace

float GamePanel::controls_height(float width) {
    return ImGui::GetFrameHeightWithSpacing() * (width < em(one_row_ems) ? 3 : 2);
}

void GamePanel::draw_ghost(Ghost& ghost, const Canvas& canvas, const LevelView& view,
                           const HeroLocation& hero, usize frame) {
    if (const HeroLocation there = ghost.location(frame); there.level == hero.level) {
        constexpr int half = Ghost::picture_size / 2;
        ghost_picture_.load(ghost.picture(frame));
        canvas.ink->AddImage(ghost_picture_.id(), view.place(there.x - half, there.y - half),
                             view.place(there.x + half, there.y + half), {0, 0}, {1, 1},
                             ink_of(0xE0D0FF, 0xA0));
    }
    canvas.tag({canvas.end().x, canvas.end().y - em(2.6F)},
               describe_lead(ghost.lag_behind(hero, frame)), ink::ghost);
}

void GamePanel::draw_picture(Workbench& bench, const Transport& transport, float scale) {
    constexpr usize trail_reach = usize{4} * frames_per_second;
    Picture picture;
    bench.preview().console().render(picture);
    if (const std::optional<Fault> fault = bench.preview().fault()) {
        if (std::exchange(shown_fault_, fault) != fault)
            fault_text_ = describe_fault(bench.game().program(), *fault);
        draw_fault(picture, fault_text_);
    }
    picture_.load(to_image(picture));
    const Canvas canvas("picture", point(screen_width, screen_height) * scale);
    canvas.ink->AddImage(picture_.id(), canvas.corner, canvas.end());

    const Game& game = bench.game();
    const HeroLocation hero = bench.preview().current().trail()[bench.preview().frame()];
    const LevelView view{canvas.corner - point(hero.camera_x, hero.camera_y) * scale, scale};
    const bool recording = transport.motion() == Transport::Motion::recording;
    if (trails_ && hero.level != 0 && !recording) draw_trails(bench, canvas, view, trail_reach);
    if (auto& ghost = bench.ghost(); ghost && hero.level != 0)
        draw_ghost(*ghost, canvas, view, hero, bench.preview().frame());
    for (const Hitbox& hitbox :
         game.program().hitboxes(game.cartridge(), bench.preview().console().ram()).value) {
        if (hitbox.kind >= Hitbox::Kind::open_probe ? probes_ : hitboxes_)
            draw_hitbox(canvas, view, hitbox);
    }
    if (recording) {
        const auto key = [&](Button button) {
            return transport.key_for(sdl::PadButton{0, button});
        };
        canvas.tag({canvas.corner.x, canvas.end().y},
                   fmt::format("Recording. A is {}, B is {}, {} rewinds, {} stops.", key(Button::a),
                               key(Button::b), transport.key_for(sdl::Hotkey::rewind),
                               transport.key_for(sdl::Hotkey::pause)),
                   ink::bad);
    }
}

void GamePanel::draw_controls(Workbench& bench, Transport& transport) {
    using Motion = Transport::Motion;
    const auto hint = [&](std::string_view what, sdl::Hotkey hotkey) {
        return fmt::format("{} ({})", what, transport.key_for(hotkey));
    };
    u64 frame = bench.preview().frame();
    const u64 first = 0;
    const u64 last = bench.roll().frames();
    ImGui::SetNextItemWidth(-FLT_MIN);
    ImGui::SliderScalar("##frame", ImGuiDataType_U64, &frame, &first, &last,
                        fmt::format("frame %llu of {}", last).c_str());

    if (button("|<", "To the start")) frame = 0;
    ImGui::PushButtonRepeat(true);
    ImGui::SameLine();
    if (button("<", hint("Back a frame", sdl::Hotkey::rewind)) && frame > 0) --frame;
    ImGui::SameLine();
    if (button(">", hint("On a frame", sdl::Hotkey::frame_advance))) ++frame;
    ImGui::PopButtonRepeat();
    if (frame != bench.preview().frame()) {
        transport.pause();
        bench.preview().seek(frame);
    }
    ImGui::SameLine();
    if (button(transport.motion() == Motion::playing ? "Stop" : "Play",
               hint("Play the run from here", sdl::Hotkey::pause)))
        transport.toggle(Motion::playing);
    ImGui::SameLine();
    if (button(
            transport.motion() == Motion::recording ? " Stop ##record" : "Record",
            hint("Play the game yourself from here, over the run's input", sdl::Hotkey::take_over)))
        transport.toggle(Motion::recording);

    const ProgramTables& program = bench.game().program();
    bool beside = ImGui::GetContentRegionAvail().x >= em(one_row_ems);
    const auto option = [&](bool applies, const char* name, bool& setting) {
        if (!applies) return;
        if (std::exchange(beside, true)) ImGui::SameLine();
        ImGui::Checkbox(name, &setting);
    };
    option(program.has(Hook::locate), "Trails", trails_);
    option(program.has(Hook::hitboxes), "Hitboxes", hitboxes_);
    option(program.has(Hook::hitboxes), "Tile probes", probes_);
}

void GamePanel::draw(Workbench& bench, Transport& transport, float scale) {
    ImGui::SetCursorPosX(std::floor((ImGui::GetWindowWidth() - screen_width * scale) / 2));
    draw_picture(bench, transport, scale);
    draw_controls(bench, transport);
}

}  // namespace sixty::lab
