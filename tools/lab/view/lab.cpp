#include "sixty/tools/lab/view/lab.hpp"

#include "sixty/platform/sdl/frame_clock.hpp"
#include "sixty/tools/lab/view/main_view.hpp"
#include "sixty/tools/loader/watcher.hpp"

namespace sixty::lab {
namespace {

using Clock = std::chrono::steady_clock;

constexpr auto autosave_interval = std::chrono::seconds(2);
// A long movie is simulated over several screen refreshes, so that dragging stays smooth.
constexpr usize frames_played_a_refresh = 40'000;

class Lab {
public:
    Lab(Workbench& bench, const GameLoader& loader, const sdl::Settings& settings)
        : bench_(bench), loader_(loader), transport_(bench, settings), view_(bench, transport_) {
        if (exists(bench.autosave_file())) question_ = Question::restore;
    }

    void run() {
        while (!done_) {
            const int ticks = wait_for_ticks();
            take_events();
            for (int tick = 0; tick < ticks; ++tick) transport_.tick();
            take_repacked();
            for (Simulation* const each : {&bench_.preview().current(), &bench_.preview().saved()})
                each->play_to(each->trail().size() + frames_played_a_refresh);
            draw();
            if (Clock::now() >= next_autosave_ && !done_) {
                if (question_ != Question::restore) bench_.autosave();
                next_autosave_ = Clock::now() + autosave_interval;
            }
        }
    }

private:
    enum class Question : u8 { none, restore, quit };

    int wait_for_ticks() {
        // When the lab is idle, it waits for events and redraws only about ten times a second.
        constexpr int settling_refreshes = 10;
        if (++quiet_refreshes_ > settling_refreshes && transport_.at_rest() &&
            bench_.preview().current().played() && !ImGui::IsAnyMouseDown())
            SDL_WaitEventTimeout(nullptr, 100);
        return frame_clock_.wait();
    }

    void take_events() {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            quiet_refreshes_ = 0;
            Window::handle(event);
            if (event.type == SDL_QUIT) {
                ask_to_quit();
            } else if (event.type != SDL_KEYDOWN || !press(event.key.keysym)) {
                transport_.handle(event);
            }
        }
    }

    // Returns whether the lab consumed the key, in which case the game does not receive it.
    bool press(SDL_Keysym key) {
        if (question_ != Question::none) {
            if (key.sym == SDLK_ESCAPE && question_ == Question::quit) question_ = Question::none;
            if (key.sym == SDLK_RETURN) answer(true);
            return true;
        }
        if (key.sym == SDLK_q && (key.mod & KMOD_CTRL) != 0) ask_to_quit();
        return (ImGui::GetIO().WantTextInput &&
                (key.sym != SDLK_s || (key.mod & KMOD_CTRL) == 0)) ||
               view_.press(key);
    }

    void take_repacked() {
        if (bench_.tuner().folder() != watched_) {
            watched_ = bench_.tuner().folder();
            watcher_.emplace(loader_, absolute(watched_));
        }
        const auto repacked = watcher_ ? watcher_->take_repacked() : std::nullopt;
        if (repacked && repacked->game) bench_.reload(*repacked->game);
        if (repacked && !repacked->game)
            bench_.tell({repacked->error.brief(), true, repacked->error.text});
    }

    void ask_to_quit() {
        transport_.pause();
        // Quitting at the restore prompt keeps the autosave file for the next launch.
        if (question_ == Question::restore) {
            done_ = true;
            return;
        }
        // Autosave first, in case the process is killed while the prompt is open.
        bench_.autosave();
        question_ = Question::quit;
        done_ = !bench_.unsaved();
    }

    void answer(bool keep_the_work) {
        const Question asked = std::exchange(question_, Question::none);
        if (!keep_the_work) bench_.discard_autosave();
        if (keep_the_work && asked == Question::restore) bench_.restore_autosave();
        if (asked == Question::quit) done_ = !keep_the_work || bench_.save();
    }

    void draw_question() {
        constexpr const char* title = "Unsaved work";
        if (question_ != Question::none) ImGui::OpenPopup(title);
        ImGui::SetNextWindowPos(ImGui::GetIO().DisplaySize * 0.5F, ImGuiCond_Always, {0.5F, 0.5F});
        if (!ImGui::BeginPopupModal(title, nullptr, ImGuiWindowFlags_AlwaysAutoResize)) return;
        const bool quitting = question_ == Question::quit;
        label(quitting ? "Save the changes before quitting?"
                       : fmt::format("{} holds changes that were never saved.",
                                     bench_.autosave_file().string()));
        ImGui::Spacing();
        if (button(quitting ? "Save and quit" : "Restore them", "Enter")) answer(true);
        ImGui::SameLine();
        if (button(quitting ? "Quit without saving" : "Discard them", {})) answer(false);
        if (quitting) {
            ImGui::SameLine();
            if (button("Keep working", "Escape")) question_ = Question::none;
        }
        if (question_ == Question::none) ImGui::CloseCurrentPopup();
        ImGui::EndPopup();
    }

    void draw() {
        Window::begin_frame();
        view_.draw();
        draw_question();
        if (!ImGui::IsAnyItemActive() && transport_.motion() != Transport::Motion::recording)
            bench_.end_gesture();
        window_.end_frame();
        window_.set_title(fmt::format("{}{} - {} - Sixty lab", bench_.unsaved() ? "* " : "",
                                      bench_.movie_file().filename().string(),
                                      bench_.game().cartridge().title()));
    }

    Window window_;  // Declared first, so that it outlives the textures and devices.
    Workbench& bench_;
    const GameLoader& loader_;
    Transport transport_;
    MainView view_;
    Path watched_;
    std::optional<Watcher> watcher_;
    sdl::FrameClock frame_clock_;
    Clock::time_point next_autosave_;
    int quiet_refreshes_ = 0;
    Question question_ = Question::none;
    bool done_ = false;
};

}  // namespace

void open_window(Workbench& bench, const GameLoader& loader, const sdl::Settings& settings) {
    Lab(bench, loader, settings).run();
}

}  // namespace sixty::lab
