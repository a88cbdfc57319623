// A Ghost is another take, played beside the one being edited so that the two can be raced.
#pragma once

#include "sixty/tools/formats/png.hpp"
#include "sixty/tools/lab/model/simulation.hpp"

namespace sixty::lab {

class Ghost {
public:
    // The ghost's picture is this many px wide and high, with the hero in the middle.
    static constexpr int picture_size = 40;

    explicit Ghost(Simulation run) : run_(std::move(run)) {}

    Simulation& run() { return run_; }

    // After its input ends, the ghost stays where it was.
    HeroLocation location(usize frame);
    // Returns the sprites around the ghost's hero, on a clear background.
    Image picture(usize frame);
    // Returns how many frames later than `frame` the ghost passes the hero's place, which is
    // negative if it passed earlier. Returns nothing if it never comes near.
    std::optional<i64> lag_behind(const HeroLocation& hero, usize frame);

private:
    Simulation run_;
};

}  // namespace sixty::lab
