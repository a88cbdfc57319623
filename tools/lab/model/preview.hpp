// Shows what the lab's input does: it is simulated in the game as it is now and as it was last
// saved, and a console sits at the cursor's frame.
#pragma once

#include "sixty/core/console/console.hpp"
#include "sixty/tools/lab/model/simulation.hpp"

namespace sixty::lab {

class Preview {
public:
    Preview(const Game& game, const Boot& boot)
        : current_(game, boot), saved_(game, boot), console_(game, boot) {}

    // The cursor stays on its frame, if the input is still that long.
    void change(const Game& game, const Game& saved_game, const Boot& boot, View<Input> inputs);

    Simulation& current() { return current_; }
    Simulation& saved() { return saved_; }

    usize frame() const { return frame_; }
    Console& console() { return console_; }
    // The cursor's level, from 1. Between levels, it is the one that the run starts on.
    usize level() const;
    // What has stopped the program, at the cursor or before it.
    std::optional<Fault> fault() const;

    void seek(usize frame);
    // Moves one frame on. Returns false at the end of the input, or at a fault.
    bool step();

private:
    Simulation current_;
    Simulation saved_;
    Console console_;
    usize frame_ = 0;
};

}  // namespace sixty::lab
