#include "sixty/tools/lab/view/window.hpp"

#include <SDL_opengl.h>
#include <backends/imgui_impl_opengl2.h>
#include <backends/imgui_impl_sdl.h>

#include "sixty/tools/lab/view/widgets.hpp"

namespace sixty::lab {
namespace {

SDL_Window* open_gl_window() {
    sdl::start_video();
    SDL_Rect desktop{};
    SDL_GetDisplayUsableBounds(0, &desktop);
    return sdl::or_throw(SDL_CreateWindow(
        "Sixty lab", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, desktop.w, desktop.h,
        SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_MAXIMIZED));
}

}  // namespace

Window::Window()
    : window_(open_gl_window(), SDL_DestroyWindow),
      context_(sdl::or_throw(SDL_GL_CreateContext(window_.get())), SDL_GL_DeleteContext) {
    SDL_SetWindowMinimumSize(window_.get(), 1024, 560);
    SDL_GL_SetSwapInterval(1);
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    set_style();

    // The font is a bitmap, so it grows only by whole multiples.
    int height = 0;
    SDL_GetWindowSize(window_.get(), nullptr, &height);
    const auto scale = static_cast<float>(std::max(height / 900, 1));
    ImFontConfig font;
    font.SizePixels = 13 * scale;
    font.OversampleH = 1;
    font.PixelSnapH = true;
    ImGui::GetIO().Fonts->AddFontDefault(&font);
    ImGui::GetStyle().ScaleAllSizes(scale);

    ImGui_ImplSDL2_InitForOpenGL(window_.get(), context_.get());
    ImGui_ImplOpenGL2_Init();
}

Window::~Window() {
    ImGui_ImplOpenGL2_Shutdown();
    ImGui_ImplSDL2_Shutdown();
    ImGui::DestroyContext();
}

void Window::set_title(const std::string& title) {
    if (title != SDL_GetWindowTitle(window_.get()))
        SDL_SetWindowTitle(window_.get(), title.c_str());
}

void Window::handle(const SDL_Event& event) {
    ImGui_ImplSDL2_ProcessEvent(&event);
}

void Window::begin_frame() {
    ImGui_ImplOpenGL2_NewFrame();
    ImGui_ImplSDL2_NewFrame();
    // ImGui's SDL back end reads the global mouse position, which goes stale on X11 when the
    // pointer is warped, so the window-relative position is used instead.
    SDL_Point mouse{};
    SDL_GetMouseState(&mouse.x, &mouse.y);
    if (SDL_GetMouseFocus() != nullptr) ImGui::GetIO().MousePos = point(mouse.x, mouse.y);
    ImGui::NewFrame();
}

void Window::end_frame() {
    ImGui::Render();
    ImGui_ImplOpenGL2_RenderDrawData(ImGui::GetDrawData());
    SDL_GL_SwapWindow(window_.get());
}

Texture::~Texture() {
    glDeleteTextures(1, &name_);
}

void Texture::load(const Image& image) {
    if (name_ == 0) glGenTextures(1, &name_);
    glBindTexture(GL_TEXTURE_2D, name_);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, image.width, image.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 image.pixels.data());
}

ImTextureID Texture::id() const {
    return std::bit_cast<ImTextureID>(std::uintptr_t{name_});
}

}  // namespace sixty::lab
