// A Simulation plays a list of inputs through a game, and gives the RAM on any frame and the hero's
// trail. An input edit discards only the frames from that point on, which are replayed on demand.
// It makes no picture or sound.
#pragma once

#include <optional>

#include "sixty/core/console/game.hpp"
#include "sixty/core/replay/keyframes.hpp"

namespace sixty::lab {

class Simulation {
public:
    Simulation(Game game, Boot boot, std::vector<Input> inputs = {});

    void change(const Game& game, const Boot& boot, View<Input> inputs);

    const Game& game() const { return game_; }
    const Boot& boot() const { return boot_; }
    // Returns the input that produces `frame`, which counts from 1.
    Input input(usize frame) const { return inputs_[frame - 1]; }
    usize frames() const { return inputs_.size(); }
    // Simulates until the trail reaches `frame` or the input ends.
    void play_to(usize frame);
    bool played() const { return trail_.size() > frames(); }

    // Returns the hero's location on each frame simulated so far, from frame 0.
    View<HeroLocation> trail() const { return trail_; }
    // Among the frames simulated so far, these give each one on which the hero starts to die, and
    // the first on which the game is won.
    View<usize> deaths() const { return deaths_; }
    std::optional<usize> win() const { return win_; }

    // A Stop records the first frame that could not run because of a fault. RAM is frozen from then
    // on.
    struct Stop {
        usize frame;
        Fault fault;
    };
    const std::optional<Stop>& stop() const { return stop_; }

    // Returns the first frame of the life that contains `frame`, and the frame on which that life
    // or the input ends. A frame of a death animation belongs to the life that was lost.
    std::pair<usize, usize> life_at(usize frame) const;

    Ram ram_at(usize frame);
    // Calls `visit(ram)` for each frame from the first to the last.
    template <class Visit>
    void each_frame(usize first, usize last, Visit visit) {
        play_to(last);
        Ram ram = ram_at(first);
        visit(ram);
        for (usize frame = first; frame < std::min(last, frames()); ++frame) {
            step(ram, frame);
            visit(ram);
        }
    }

    // The generation increases whenever the game, boot or input changes, so it can key a cache.
    u64 generation() const { return generation_; }

private:
    void restart();
    void forget_after(usize frame);
    void note_frame();
    std::optional<Fault> step(Ram& ram, usize from_frame) const;
    Ram replay_to(usize frame) const;

    Game game_;
    Boot boot_;
    std::vector<Input> inputs_;
    Keyframes keyframes_{Ram{}};
    Ram latest_;  // The RAM on the trail's last frame.
    std::vector<HeroLocation> trail_;
    std::vector<usize> deaths_;
    std::optional<usize> win_;
    std::optional<Stop> stop_;
    u64 generation_ = 0;
};

}  // namespace sixty::lab
