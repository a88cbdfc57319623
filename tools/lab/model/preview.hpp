// Previews the lab's input. One Simulation plays it with the unsaved tuning and another with the
// saved tuning, while a Console gives the picture and sound at the cursor's frame.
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
    // Returns the level at the cursor, counting from 1. Outside any level, it returns the starting
    // level.
    usize level() const;
    // Returns the fault that stopped the program at or before the cursor, if there is one.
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
