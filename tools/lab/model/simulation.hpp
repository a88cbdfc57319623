// What some input does in a game: RAM on any frame, and the hero's trail. A change forgets only the
// frames after it, and they are played again when they are asked for.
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
    // The input that leads to that frame, which counts from 1.
    Input input(usize frame) const { return inputs_[frame - 1]; }
    usize frames() const { return inputs_.size(); }
    // Plays on until the trail reaches that frame, or the last.
    void play_to(usize frame);
    bool played() const { return trail_.size() > frames(); }

    // From frame 0, as far as has been played.
    View<HeroLocation> trail() const { return trail_; }
    // The frames in that part on which the hero begins to die, and the first on which it is won.
    View<usize> deaths() const { return deaths_; }
    std::optional<usize> win() const { return win_; }

    // The first frame that a fault keeps from running. From there on, RAM stays as it was before.
    struct Stop {
        usize frame;
        Fault fault;
    };
    const std::optional<Stop>& stop() const { return stop_; }

    // The first and last frames of the life that a frame is in. Its death throes count as in it.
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

    // Changes whenever any frame does.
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
    Ram latest_;  // At the end of the trail.
    std::vector<HeroLocation> trail_;
    std::vector<usize> deaths_;
    std::optional<usize> win_;
    std::optional<Stop> stop_;
    u64 generation_ = 0;
};

}  // namespace sixty::lab
