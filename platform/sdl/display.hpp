// The window. It shows the picture at the largest whole multiple that fits, so pixels stay sharp.
#pragma once

#include <memory>
#include <string>

#include <SDL.h>

#include "sixty/core/video/picture_chip.hpp"
#include "sixty/platform/sdl/library.hpp"

namespace sixty::sdl {

class Display {
public:
    // Throws std::runtime_error if there is no display.
    explicit Display(bool wide_pixels);

    void set_title(const std::string& title);
    void toggle_full_screen();
    // Waits for the display's next refresh, where it has one.
    void show(const Picture& picture, bool wide_pixels);

private:
    SDL_Texture* enlarge(int scale);

    Owned<SDL_Window> window_;
    Owned<SDL_Renderer> renderer_;
    Owned<SDL_Texture> texture_;
    Owned<SDL_Texture> enlarged_{nullptr, SDL_DestroyTexture};
    int enlarged_scale_ = 0;
};

}  // namespace sixty::sdl
