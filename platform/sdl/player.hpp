// Runs one game in the window, with pause, frame advance, speed controls, rewind and save states.
#pragma once

#include "sixty/core/replay/timeline.hpp"
#include "sixty/platform/sdl/host.hpp"

namespace sixty::sdl {

// The window does all its file access through this interface. A method that returns a string
// returns a notice to show to the player.
class Storage {
public:
    virtual ~Storage() = default;

    virtual std::string save_state(int slot) = 0;
    virtual std::string load_state(int slot) = 0;
    virtual std::string save_screenshot(const Picture& picture) = 0;
    // Writes unsaved data. It is called twice a second, whatever the speed of play.
    virtual std::string flush() = 0;
    // Picks up any change to the cartridge's source. It is called on every refresh.
    virtual std::string reload() = 0;
    // Returns the error in the cartridge's source, or an empty string. The window shows it until it
    // is fixed.
    virtual const std::string& source_error() const = 0;
    // Returns the text to show for a fault. It is called on every refresh while the console is
    // stopped.
    virtual const std::string& describe(const Fault& fault) = 0;
};

// Returns when the player leaves.
void play(Host& host, Timeline& timeline, Storage& storage);

}  // namespace sixty::sdl
