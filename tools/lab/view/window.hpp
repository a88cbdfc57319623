// An OpenGL window that hosts Dear ImGui, and textures to show in it.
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

// A Texture must not outlive the Window, which owns the OpenGL context.
class Texture {
public:
    Texture() = default;
    Texture(const Texture&) = delete;
    Texture& operator=(const Texture&) = delete;
    ~Texture();

    // Uploads the image. It is magnified with nearest-neighbour filtering, so pixels stay sharp.
    void load(const Image& image);
    ImTextureID id() const;

private:
    unsigned name_ = 0;
};

}  // namespace sixty::lab
