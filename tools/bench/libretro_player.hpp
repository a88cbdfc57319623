// Plays a game through the built libretro core, as a front end that asks for every picture and
// sample and then drops them. A libretro core has no context, so only one may exist at a time.
#pragma once

#include "sixty/tools/bench/suite.hpp"

namespace sixty::bench {

class LibretroPlayer {
public:
    explicit LibretroPlayer(Game game);
    LibretroPlayer(const LibretroPlayer&) = delete;
    LibretroPlayer& operator=(const LibretroPlayer&) = delete;
    ~LibretroPlayer();

    // Throws if the movie does not win, since then something else was timed.
    void win(const Play& play) const;

private:
    Game game_;
    void (*shut_down_)();
};

}  // namespace sixty::bench
