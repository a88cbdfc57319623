#include "sixty/platform/sdl/player.hpp"

#include <utility>

#include "sixty/platform/host/banner.hpp"
#include "sixty/platform/sdl/overlays.hpp"

namespace sixty::sdl {
namespace {

constexpr int slow_motion_ticks = 4;
constexpr auto flush_interval = std::chrono::milliseconds(500);

class Player {
public:
    Player(Host& host, Timeline& timeline, Storage& storage)
        : host_(host), timeline_(timeline), storage_(storage) {}

    void run() {
        show_title();
        if (!timeline_.watching()) host_.notify(host_.key_for(Hotkey::help) + " lists the keys");
        for (auto last_flush = std::chrono::steady_clock::now();;) {
            const int ticks = host_.wait_for_frames();
            while (const auto hotkey = host_.take_hotkey()) {
                if (hotkey == Hotkey::leave) return;
                act_on(*hotkey);
            }
            if (const std::string notice = storage_.reload(); !notice.empty()) {
                host_.notify(timeline_.replayable()
                                 ? notice
                                 : notice + ". " + host_.key_for(Hotkey::replay) + " replays");
                show_title();
            }
            for (int tick = 0; tick < ticks; ++tick) run_tick();
            if (const auto now = std::chrono::steady_clock::now();
                now - last_flush >= flush_interval) {
                if (const std::string notice = storage_.flush(); !notice.empty())
                    host_.notify(notice);
                last_flush = now;
            }
            show();
        }
    }

private:
    void show_title() {
        host_.set_title(std::string(timeline_.console().game().cartridge().title()) +
                        (host_.settings().names_sixty ? " - Sixty" : "") +
                        (paused_ ? " (paused)" : ""));
    }

    void choose_slot(int slot) {
        slot_ = slot;
        host_.notify("Slot " + std::to_string(slot));
    }

    void toggle(bool& setting, const std::string& name) {
        setting = !setting;
        host_.notify(name + (setting ? " on" : " off"));
    }

    void replay() {
        if (timeline_.replayable()) return host_.notify("The rules have not changed");
        timeline_.replay();
        host_.notify("Replayed " + std::to_string(timeline_.frame()) + " frames");
    }

    void act_on(Hotkey hotkey) {
        switch (hotkey) {
        case Hotkey::help: help_ = !help_; break;
        case Hotkey::pause: paused_ = !paused_; break;
        case Hotkey::frame_advance:
            if (std::exchange(paused_, true)) step(host_.take_pads());
            break;
        case Hotkey::slow_motion: toggle(slow_, "Slow motion"); break;
        case Hotkey::take_over:
            if (timeline_.watching()) host_.notify("Your turn");
            timeline_.take_over();
            break;
        case Hotkey::replay: replay(); break;
        case Hotkey::save_state: host_.notify(storage_.save_state(slot_)); break;
        case Hotkey::load_state: host_.notify(storage_.load_state(slot_)); break;
        case Hotkey::next_slot: choose_slot((slot_ + 1) % slot_count); break;
        case Hotkey::frame_counter: counter_ = !counter_; break;
        case Hotkey::input_display: input_display_ = !input_display_; break;
        case Hotkey::screenshot:
            render();
            host_.notify(storage_.save_screenshot(picture_));
            break;
        case Hotkey::reset: commands_.reset = !timeline_.watching(); break;
        case Hotkey::power: commands_.power = !timeline_.watching(); break;
        default:
            if (hotkey >= Hotkey::slot_0)
                choose_slot(static_cast<int>(index_of(hotkey) - index_of(Hotkey::slot_0)));
            break;
        }
        show_title();
    }

    void step(std::array<Pad, 2> pads) {
        const bool was_watching = timeline_.watching();
        commands_.pads = pads;
        timeline_.step(std::exchange(commands_, {}));
        timeline_.console().mix(samples_);
        if (was_watching && !timeline_.watching()) host_.notify("The movie has ended. Your turn");
        if (was_watching && timeline_.first_desync() == timeline_.frame())
            host_.notify("Desync at frame " + std::to_string(timeline_.frame()));
    }

    // Runs 1/60 s of real time, which may advance the game by any number of frames or rewind it.
    void run_tick() {
        const bool rewinding = host_.holds(Hotkey::rewind);
        const bool fast = host_.holds(Hotkey::fast_forward);
        if (rewinding)
            timeline_.seek(
                timeline_.frame() -
                std::min(timeline_.frame(), rewind_frames * (fast ? fast_forward_frames : 1)));
        if (rewinding || paused_ || help_) {
            // Taps made while nothing runs are dropped.
            host_.take_pads();
        } else if (fast || !slow_) {
            for (int frame = 0; frame < (fast ? fast_forward_frames : 1); ++frame)
                step(host_.take_pads());
            host_.play(samples_);
        } else if (++slow_ticks_ % slow_motion_ticks == 0) {
            step(host_.take_pads());
        }
    }

    void render() { timeline_.console().render(picture_, host_.settings().sprite_limit); }

    void show() {
        render();
        if (counter_) draw_frame_counter(picture_, timeline_);
        if (input_display_)
            draw_input(picture_,
                       timeline_.past().empty() ? Input{} : timeline_.past().back().input);
        if (!storage_.source_error().empty()) {
            draw_banner(picture_, "The last good version is still running.",
                        storage_.source_error());
        } else if (const auto& fault = timeline_.console().fault()) {
            draw_fault(picture_, storage_.describe(*fault));
        }
        if (help_) {
            host_.notify({});
            draw_help(picture_, host_.settings().bindings,
                      timeline_.console().game().cartridge().control_labels());
        }
        host_.show(picture_);
    }

    Picture picture_{};
    Host& host_;
    Timeline& timeline_;
    Storage& storage_;
    Samples samples_{};
    Input commands_;
    int slot_ = 1;
    unsigned slow_ticks_ = 0;
    bool paused_ = false;
    bool slow_ = false;
    bool help_ = false;
    bool counter_ = false;
    bool input_display_ = false;
};

}  // namespace

void play(Host& host, Timeline& timeline, Storage& storage) {
    Player(host, timeline, storage).run();
}

}  // namespace sixty::sdl
