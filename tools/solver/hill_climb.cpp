#include "sixty/tools/solver/hill_climb.hpp"

namespace sixty::solver {
namespace {

constexpr usize frames_between_rams = 32;
constexpr usize edits_a_round = 16;

// An Edit removes some frames, and holds one input over some of those that follow.
struct Edit {
    usize first = 0;
    usize removed = 0;
    usize painted = 0;
    Pad pad{};
};

struct Trial {
    Edit edit{};
    Pads pads{};
    usize frames_played = 0;
    bool won = false;
};

// Time can be saved only where it is being lost, so this draws a few stretches of the run, and
// picks a frame in the one that gains least distance.
usize slow_frame(const Problem& problem, const std::vector<Ram>& rams, std::minstd_rand& random) {
    const auto gain = [&](usize stretch) {
        if (stretch + 1 == rams.size()) return i64{INT32_MAX};
        return i64{problem.evaluate(rams[stretch]).value.distance} -
               problem.evaluate(rams[stretch + 1]).value.distance;
    };
    usize slowest = random() % rams.size();
    for (auto draws = random() % 8; draws > 0; --draws)
        slowest = std::ranges::min(slowest, usize{random() % rams.size()}, {}, gain);
    return slowest * frames_between_rams + random() % frames_between_rams;
}

Edit random_edit(const Problem& problem, usize frame, usize hold, std::minstd_rand& random) {
    // Short edits succeed most often, so each doubling of the length is as likely as the last.
    const auto length = [&] {
        const usize longest = usize{1} << random() % 7;
        return (random() % longest / hold + 1) * hold;
    };
    const auto kind = random() % 3;
    return {frame / hold * hold, kind == 0 ? 0 : length(), kind == 1 ? 0 : length(),
            problem.inputs()[random() % problem.inputs().size()]};
}

void make_edit(const Edit& edit, Pads& pads) {
    const usize frames = pads.size();
    const auto at = [&](usize frame) {
        return pads.begin() + static_cast<std::ptrdiff_t>(std::min(frame, frames));
    };
    std::fill(at(edit.first + edit.removed), at(edit.first + edit.removed + edit.painted),
              edit.pad);
    // The last input is held on, in case the edited run is nearly there when its input ends.
    const Pad last = pads.back();
    pads.erase(at(edit.first), at(edit.first + edit.removed));
    pads.resize(frames, last);
}

// Plays from the last of `rams` that the edit leaves as it was, and cuts the input at its end.
void play(const Problem& problem, const std::vector<Ram>& rams, Trial& trial) {
    usize frame = trial.edit.first / frames_between_rams * frames_between_rams;
    Ram ram = rams[frame / frames_between_rams];
    Move move;
    for (; frame < trial.pads.size() && !move.ends(); ++trial.frames_played)
        move = problem.hold_or_throw(ram, trial.pads[frame++], 1);
    trial.pads.resize(frame);
    trial.won = move.won();
}

// Brings `rams` up to date with input that has changed from `first` on.
void store_rams(const Problem& problem, const Pads& pads, usize first, std::vector<Ram>& rams) {
    rams.resize(first / frames_between_rams + 1);
    Ram ram = rams.back();
    for (usize frame = (rams.size() - 1) * frames_between_rams; frame < pads.size();) {
        problem.game().step(ram, {{pads[frame++]}});
        if (frame % frames_between_rams == 0) rams.push_back(ram);
    }
}

}  // namespace

std::optional<Pads> climb_hill(const Problem& problem, Pads pads, u64 frames,
                               std::minstd_rand& random, SearchContext& context) {
    std::vector<Ram> rams{problem.start()};
    Trial best{.pads = std::move(pads)};
    play(problem, rams, best);
    if (!best.won) return std::nullopt;
    store_rams(problem, best.pads, 0, rams);

    std::vector<Trial> trials(edits_a_round);
    for (u64 played = 0; played < frames && !context.out_of_time();) {
        for (Trial& trial : trials) {
            const usize frame = slow_frame(problem, rams, random) % best.pads.size();
            trial = {random_edit(problem, frame, context.hold(), random), best.pads};
        }
        context.pool.run(trials.size(), [&](usize number) {
            make_edit(trials[number].edit, trials[number].pads);
            play(problem, rams, trials[number]);
        });
        for (const Trial& trial : trials) played += trial.frames_played;
        // An edit that is only as fast is taken too, since it may make room for a later one.
        Trial& fastest = *std::ranges::min_element(trials, {}, [](const Trial& trial) {
            return trial.won ? trial.pads.size() : SIZE_MAX;
        });
        if (!fastest.won) continue;
        best = std::move(fastest);
        store_rams(problem, best.pads, best.edit.first, rams);
    }
    return best.pads;
}

}  // namespace sixty::solver
