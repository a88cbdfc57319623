#include "sixty/platform/sdl/player.hpp"

#include <utility>

namespace sixty::sdl {

void play(Host& host, Console& console, const std::function<void(Input)>& step) {
    const std::string title = std::string(console.game().cartridge().title()) + " - Sixty";
    host.set_title(title);
    Picture picture{};
    Samples samples{};
    Input input;
    bool paused = false;
    for (;;) {
        const int frames = host.wait_for_frames();
        while (const auto hotkey = host.take_hotkey()) {
            if (hotkey == Hotkey::leave) return;
            if (hotkey == Hotkey::reset) input.reset = true;
            if (hotkey == Hotkey::power) input.power = true;
            if (hotkey == Hotkey::pause) {
                paused = !paused;
                host.set_title(paused ? title + " (paused)" : title);
            }
        }
        for (int frame = 0; frame < frames; ++frame) {
            input.pads = host.take_pads();
            if (paused) continue;
            step(std::exchange(input, {}));
            console.mix(samples);
            host.play(samples);
        }
        console.render(picture);
        host.show(picture);
    }
}

}  // namespace sixty::sdl
