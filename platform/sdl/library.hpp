// Helpers that start SDL's video, shut SDL down, and own the objects that it creates. Failures
// throw std::runtime_error.
#pragma once

#include <memory>
#include <stdexcept>
#include <string>

#include <SDL.h>

namespace sixty::sdl {

struct Library {
    Library() = default;
    Library(const Library&) = delete;
    Library& operator=(const Library&) = delete;
    ~Library() { SDL_Quit(); }
};

template <class T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

// Passes on what SDL has created, or throws SDL's error if that is null.
template <class T>
T* or_throw(T* object) {
    if (object == nullptr)
        throw std::runtime_error(std::string("cannot open a window: ") + SDL_GetError());
    return object;
}

inline void start_video() {
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) == 0) {
        // With no display, SDL settles for a driver that shows nothing.
        const std::string_view driver = SDL_GetCurrentVideoDriver();
        if ((driver != "offscreen" && driver != "dummy") ||
            SDL_GetHint(SDL_HINT_VIDEODRIVER) != nullptr)
            return;
    }
    throw std::runtime_error(
        "there is no display to open a window on. `sixty replay CART MOVIE --screenshot F.png` "
        "needs none");
}

}  // namespace sixty::sdl
