#include "sixty/tools/lab/model/cpu_usage.hpp"

#include <utility>

#include "sixty/core/base/strings.hpp"

namespace sixty::lab {

std::vector<FrameUsage> measure_usage(Simulation& simulation, usize first, usize last) {
    constexpr usize most_log_lines = 100;
    std::vector<FrameUsage> frames;
    const std::optional<Game> game = simulation.game().interpreted();
    if (!game) return frames;
    Monitor monitor{[&](u32 /*frame*/, std::string_view text) {
        if (frames.back().log.size() < most_log_lines)
            frames.back().log.push_back(printable(std::string(text)));
    }};
    Ram ram = simulation.ram_at(first - 1);
    Scene scene;
    bool stopped = simulation.stop() && simulation.stop()->frame < first;
    for (usize frame = first; frame <= std::min(last, simulation.frames()) && !stopped; ++frame) {
        FrameUsage& usage = frames.emplace_back();
        stopped = game->step(ram, simulation.input(frame), &monitor).has_value();
        usage.update = std::exchange(monitor.instructions, 0);
        stopped = stopped || game->draw(ram, scene, &monitor).has_value();
        usage.draw = std::exchange(monitor.instructions, 0);
    }
    return frames;
}

}  // namespace sixty::lab
