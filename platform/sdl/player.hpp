// Runs one game in the window, with the controls over time.
#pragma once

#include "sixty/core/replay/timeline.hpp"
#include "sixty/platform/sdl/host.hpp"

namespace sixty::sdl {

// Everything that the window needs files for. Those that return text give a notice for the player.
class Storage {
public:
    virtual ~Storage() = default;

    virtual std::string save_state(int slot) = 0;
    virtual std::string load_state(int slot) = 0;
    virtual std::string save_screenshot(const Picture& picture) = 0;
    // Called twice a second, whatever the speed of play.
    virtual std::string flush() = 0;
    // Called on every refresh. It takes in any change to the cartridge's source.
    virtual std::string reload() = 0;
    // What is wrong with that source, to be shown until it is mended.
    virtual const std::string& source_error() const = 0;
    // Called on every refresh while the console is stopped.
    virtual const std::string& describe(const Fault& fault) = 0;
};

// Returns when the player leaves.
void play(Host& host, Timeline& timeline, Storage& storage);

}  // namespace sixty::sdl
