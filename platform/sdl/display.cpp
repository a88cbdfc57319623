#include "sixty/platform/sdl/display.hpp"

#include <algorithm>
#include <utility>

namespace sixty::sdl {
namespace {

int picture_width(int scale, bool wide_pixels) {
    return screen_width * scale * (wide_pixels ? 8 : 7) / 7;
}

SDL_Window* open_window(bool wide_pixels) {
    start_video();
    SDL_Rect desktop{};
    SDL_GetDisplayUsableBounds(0, &desktop);
    const int scale =
        std::max(std::min(desktop.w / screen_width, desktop.h / screen_height) * 4 / 5, 2);
    return or_throw(SDL_CreateWindow("Sixty", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                     picture_width(scale, wide_pixels), screen_height * scale,
                                     SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI));
}

}  // namespace

Display::Display(bool wide_pixels)
    : window_(open_window(wide_pixels), SDL_DestroyWindow),
      renderer_(or_throw(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_PRESENTVSYNC)),
                SDL_DestroyRenderer),
      texture_(
          or_throw(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGB888,
                                     SDL_TEXTUREACCESS_STREAMING, screen_width, screen_height)),
          SDL_DestroyTexture) {
    SDL_SetWindowMinimumSize(window_.get(), screen_width, screen_height);
    SDL_SetTextureScaleMode(texture_.get(), SDL_ScaleModeNearest);
    // SDL starts with text input on, and an input method would then take keys to compose with.
    SDL_StopTextInput();
}

void Display::set_title(const std::string& title) {
    SDL_SetWindowTitle(window_.get(), title.c_str());
}

void Display::toggle_full_screen() {
    const bool was_full = (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0;
    SDL_SetWindowFullscreen(window_.get(), was_full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
    SDL_ShowCursor(was_full ? SDL_ENABLE : SDL_DISABLE);
}

// An 8:7 pixel is not a whole number of display pixels wide, so stretching the original would make
// pixels uneven. Stretching a copy that is already at the integer scale blurs only their edges.
SDL_Texture* Display::enlarge(int scale) {
    if (std::exchange(enlarged_scale_, scale) != scale) {
        enlarged_.reset(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGB888,
                                          SDL_TEXTUREACCESS_TARGET, screen_width * scale,
                                          screen_height * scale));
        SDL_SetTextureScaleMode(enlarged_.get(), SDL_ScaleModeLinear);
    }
    if (!enlarged_ || SDL_SetRenderTarget(renderer_.get(), enlarged_.get()) != 0)
        return texture_.get();
    SDL_RenderCopy(renderer_.get(), texture_.get(), nullptr, nullptr);
    SDL_SetRenderTarget(renderer_.get(), nullptr);
    return enlarged_.get();
}

void Display::show(const Picture& picture, bool wide_pixels) {
    void* pixels = nullptr;
    int pitch = 0;
    if (SDL_LockTexture(texture_.get(), nullptr, &pixels, &pitch) != 0) return;
    to_pixels(picture, colour_rgb, static_cast<u32*>(pixels), pitch / sizeof(u32));
    SDL_UnlockTexture(texture_.get());

    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(renderer_.get(), &width, &height);
    int scale = std::max(height / screen_height, 1);
    while (scale > 1 && picture_width(scale, wide_pixels) > width) --scale;
    const int shown_width = picture_width(scale, wide_pixels);
    const SDL_Rect area{(width - shown_width) / 2, (height - screen_height * scale) / 2,
                        shown_width, screen_height * scale};
    SDL_Texture* const source = wide_pixels ? enlarge(scale) : texture_.get();
    SDL_RenderClear(renderer_.get());
    SDL_RenderCopy(renderer_.get(), source, nullptr, &area);
    SDL_RenderPresent(renderer_.get());
}

}  // namespace sixty::sdl
