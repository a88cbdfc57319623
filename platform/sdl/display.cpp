#include "sixty/platform/sdl/display.hpp"

#include <algorithm>
#include <stdexcept>

namespace sixty::sdl {
namespace {

template <class T>
T* made(T* object) {
    if (object == nullptr)
        throw std::runtime_error(std::string("cannot open a window: ") + SDL_GetError());
    return object;
}

bool start_video() {
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) return false;
    // With no display, SDL settles for a driver that shows nothing.
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    return (driver != "offscreen" && driver != "dummy") ||
           SDL_GetHint(SDL_HINT_VIDEODRIVER) != nullptr;
}

SDL_Window* open_window() {
    if (!start_video()) {
        throw std::runtime_error(
            "there is no display to open a window on. `sixty replay CART MOVIE --screenshot F.png` "
            "needs none");
    }
    SDL_Rect desktop{};
    SDL_GetDisplayUsableBounds(0, &desktop);
    const int scale =
        std::max(std::min(desktop.w / screen_width, desktop.h / screen_height) * 4 / 5, 2);
    return made(SDL_CreateWindow("Sixty", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                 screen_width * scale, screen_height * scale,
                                 SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI));
}

}  // namespace

Display::Display()
    : window_(open_window(), SDL_DestroyWindow),
      renderer_(made(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_PRESENTVSYNC)),
                SDL_DestroyRenderer),
      texture_(made(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGB888,
                                      SDL_TEXTUREACCESS_STREAMING, screen_width, screen_height)),
               SDL_DestroyTexture) {
    SDL_SetWindowMinimumSize(window_.get(), screen_width, screen_height);
    SDL_SetTextureScaleMode(texture_.get(), SDL_ScaleModeNearest);
}

void Display::set_title(const std::string& title) {
    SDL_SetWindowTitle(window_.get(), title.c_str());
}

void Display::toggle_full_screen() {
    const bool was_full = (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0;
    SDL_SetWindowFullscreen(window_.get(), was_full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
    SDL_ShowCursor(was_full ? SDL_ENABLE : SDL_DISABLE);
}

void Display::show(const Picture& picture) {
    void* pixels = nullptr;
    int pitch = 0;
    if (SDL_LockTexture(texture_.get(), nullptr, &pixels, &pitch) != 0) return;
    auto* row = static_cast<u32*>(pixels);
    for (const PictureLine& line : picture) {
        std::ranges::transform(line, row, [](Colour colour) { return colour_rgb[colour]; });
        row += pitch / sizeof(u32);
    }
    SDL_UnlockTexture(texture_.get());

    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(renderer_.get(), &width, &height);
    const int scale = std::max(std::min(width / screen_width, height / screen_height), 1);
    const SDL_Rect area{(width - screen_width * scale) / 2, (height - screen_height * scale) / 2,
                        screen_width * scale, screen_height * scale};
    SDL_RenderClear(renderer_.get());
    SDL_RenderCopy(renderer_.get(), texture_.get(), nullptr, &area);
    SDL_RenderPresent(renderer_.get());
}

}  // namespace sixty::sdl
