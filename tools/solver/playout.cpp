#include "sixty/tools/solver/playout.hpp"

#include <random>

namespace sixty::solver {

// The first tries use only a few of the inputs, and so get further than play that keeps turning
// round.
std::optional<Playout> play_at_random(const Problem& problem, const Ram& start,
                                      const RandomPlay& play) {
    std::minstd_rand random(play.seed + 1);
    const usize inputs = problem.inputs().size();
    for (const usize choices : {usize{2}, usize{2}, inputs}) {
        Playout playout{start};
        Pad pad;
        for (usize strides_left = 0; playout.pads.size() + play.stride < play.horizon;
             --strides_left) {
            if (strides_left == 0) {
                pad = problem.inputs()[random() % std::min(choices, inputs)];
                strides_left = 1 + random() % 8;
            }
            const Move move = problem.hold_or_throw(playout.ram, pad, play.stride);
            playout.pads.insert(playout.pads.end(), move.frames, pad);
            playout.won = move.won();
            if (move.ends()) return playout;
            if (play.known_ends == nullptr) continue;
            playout.keys.push_back(problem.key_or_throw(playout.ram, play.stride));
            if (play.known_ends->contains(playout.keys.back())) return playout;
        }
    }
    return std::nullopt;
}

std::optional<Playout> wait_out(const Problem& problem, Ram ram) {
    constexpr u32 longest_idle = 30 * 60 * frames_per_second;
    const Move idle = problem.hold_or_throw(ram, {}, longest_idle);
    if (!idle.ends()) return std::nullopt;
    return Playout{ram, Pads(idle.frames), {}, idle.won()};
}

}  // namespace sixty::solver
