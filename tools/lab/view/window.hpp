// An OpenGL window with Dear ImGui in it, and pictures for it to show.
#pragma once

#include <imgui.h>

#include "sixty/platform/sdl/library.hpp"
#include "sixty/tools/formats/png.hpp"

namespace sixty::lab {

class Window {
public:
    // Throws std::runtime_error if there is no display.
    Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    void set_title(const std::string& title);
    static void handle(const SDL_Event& event);
    static void begin_frame();
    void end_frame();

private:
    sdl::Library library_;
    sdl::Owned<SDL_Window> window_;
    sdl::Owned<void> context_;
};

// It must not outlive the window.
class Texture {
public:
    Texture() = default;
    Texture(const Texture&) = delete;
    Texture& operator=(const Texture&) = delete;
    ~Texture();

    // Pixels stay sharp when it is enlarged.
    void load(const Image& image);
    ImTextureID id() const;

private:
    unsigned name_ = 0;
};

}  // namespace sixty::lab
