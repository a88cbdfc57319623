// The lab's colours, and small pieces that its panels share.
#pragma once

#include <string>
#include <vector>

#include <fmt/format.h>
#include <imgui.h>

#include "sixty/core/base/integers.hpp"

namespace sixty::lab {

// Converts 0xRRGGBB to an ImGui colour.
constexpr ImU32 ink_of(u32 rgb, u32 alpha = 0xFF) {
    return IM_COL32(rgb >> 16, rgb >> 8 & 0xFF, rgb & 0xFF, alpha);
}

namespace ink {
inline constexpr ImU32 text = ink_of(0xE6E8EE);
inline constexpr ImU32 faint = ink_of(0x98A0B3);
inline constexpr ImU32 paper = ink_of(0x101218);
inline constexpr ImU32 grid = ink_of(0x2C3140);
inline constexpr ImU32 shadow = ink_of(0x000000, 0xC0);
inline constexpr ImU32 handle = ink_of(0xFF9F1C);  // Only what can be dragged has this colour.
inline constexpr ImU32 now = ink_of(0xFFE830);
inline constexpr ImU32 before = ink_of(0xC8CEDC);
inline constexpr ImU32 second = ink_of(0x4CC9F0);
inline constexpr ImU32 ghost = ink_of(0xC4A1FF);
inline constexpr ImU32 trap = ink_of(0xFF30F0);
inline constexpr ImU32 cursor = ink_of(0x2F5FA8);
inline constexpr ImU32 good = ink_of(0x4ADE80);
inline constexpr ImU32 bad = ink_of(0xFF5555);
}  // namespace ink

void set_style();

inline ImVec2 operator+(ImVec2 left, ImVec2 right) {
    return {left.x + right.x, left.y + right.y};
}
inline ImVec2 operator-(ImVec2 left, ImVec2 right) {
    return {left.x - right.x, left.y - right.y};
}
inline ImVec2 operator*(ImVec2 point, float scale) {
    return {point.x * scale, point.y * scale};
}

template <class X, class Y>
ImVec2 point(X x, Y y) {
    return {static_cast<float>(x), static_cast<float>(y)};
}

// Converts a length in font heights to pixels.
inline float em(float count) {
    return count * ImGui::GetFontSize();
}

// None of these treats its text as a format string or an ImGui ID, so user text is safe to pass.
void label(std::string_view text, ImU32 colour = ink::text);
void paragraph(std::string_view text, ImU32 colour = ink::faint);
void heading(std::string_view text, std::string_view hint = {});
void tooltip(std::string_view text);
bool selectable(std::string_view text, bool selected = false);
// Draws a combo box. Returns whether the selection changed.
bool choose(const char* id, usize& chosen, const std::vector<std::string>& names);
bool button(const char* text, std::string_view hint, bool enabled = true);
// Starts a row of a form: the name on the left, and the next widget filling the rest.
void form_row(std::string_view name, std::string_view meaning, float name_width);
bool edit_text(const char* id, const char* hint, std::string& text);

// A Canvas is an area for custom drawing that takes mouse input. Drawing is clipped to it until it
// is destroyed.
class Canvas {
public:
    Canvas(const char* id, ImVec2 extent);
    Canvas(const Canvas&) = delete;
    Canvas& operator=(const Canvas&) = delete;
    ~Canvas() { ink->PopClipRect(); }

    void write(ImVec2 at, std::string_view text, ImU32 colour = ink::faint) const;
    // Draws text on a dark background, moved if necessary to stay inside the canvas.
    void tag(ImVec2 at, std::string_view text, ImU32 colour) const;
    ImVec2 end() const { return corner + size; }

    ImDrawList* ink;
    ImVec2 corner;
    ImVec2 size;
    bool hovered;
    bool held;
};

}  // namespace sixty::lab
