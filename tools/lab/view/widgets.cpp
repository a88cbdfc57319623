#include "sixty/tools/lab/view/widgets.hpp"

#include <algorithm>
#include <cmath>

#include <imgui_stdlib.h>

namespace sixty::lab {

void set_style() {
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowBorderSize = 0;
    style.WindowPadding = {8, 6};
    style.ItemSpacing = {6, 4};
    style.FrameRounding = style.GrabRounding = style.ChildRounding = 3;
    const auto set = [&](std::initializer_list<ImGuiCol> parts, ImU32 colour) {
        for (const ImGuiCol part : parts) style.Colors[part] = ImColor(colour);
    };
    set({ImGuiCol_Text}, ink::text);
    set({ImGuiCol_TextDisabled}, ink::faint);
    set({ImGuiCol_WindowBg}, ink_of(0x14161D));
    set({ImGuiCol_ChildBg, ImGuiCol_PopupBg}, ink_of(0x1C1F29));
    set({ImGuiCol_Border, ImGuiCol_Separator}, ink::grid);
    set({ImGuiCol_FrameBg, ImGuiCol_Tab}, ink_of(0x2A2F3E));
    set({ImGuiCol_Button, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive}, ink_of(0x38405A));
    set({ImGuiCol_TabActive, ImGuiCol_Header, ImGuiCol_TitleBgActive}, ink::cursor);
    set({ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive}, ink_of(0xB06A10));
    set({ImGuiCol_ModalWindowDimBg}, ink_of(0x000000, 0xA0));
}

void label(std::string_view text, ImU32 colour) {
    ImGui::PushStyleColor(ImGuiCol_Text, colour);
    ImGui::TextUnformatted(std::string(text).c_str());
    ImGui::PopStyleColor();
}

void paragraph(std::string_view text, ImU32 colour) {
    ImGui::PushTextWrapPos(0);
    label(text, colour);
    ImGui::PopTextWrapPos();
}

void heading(std::string_view text, std::string_view hint) {
    ImGui::Spacing();
    label(text);
    if (hint.empty()) return;
    ImGui::SameLine(0, em(1));
    label(hint, ink::faint);
}

void tooltip(std::string_view text) {
    if (text.empty() || !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) ||
        ImGui::IsAnyItemActive())
        return;
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(em(36));
    label(text);
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
}

bool selectable(std::string_view text, bool selected) {
    const float left = ImGui::GetCursorPosX();
    ImGui::PushID(static_cast<int>(ImGui::GetCursorPosY()));
    const bool clicked = ImGui::Selectable("", selected);
    ImGui::PopID();
    ImGui::SameLine(0, 0);
    ImGui::SetCursorPosX(left);
    label(text);
    return clicked;
}

bool choose(const char* id, usize& chosen, const std::vector<std::string>& names) {
    const usize before = chosen;
    if (ImGui::BeginCombo(id, chosen < names.size() ? names[chosen].c_str() : "")) {
        for (usize index = 0; index < names.size(); ++index) {
            if (selectable(names[index], index == before)) chosen = index;
        }
        ImGui::EndCombo();
    }
    return chosen != before;
}

bool button(const char* text, std::string_view hint, bool enabled) {
    ImGui::BeginDisabled(!enabled);
    const bool clicked = ImGui::Button(text);
    ImGui::EndDisabled();
    tooltip(hint);
    return clicked;
}

void form_row(std::string_view name, std::string_view meaning, float name_width) {
    ImGui::AlignTextToFramePadding();
    label(name);
    tooltip(meaning);
    ImGui::SameLine(name_width);
    ImGui::SetNextItemWidth(-FLT_MIN);
}

bool edit_text(const char* id, const char* hint, std::string& text) {
    return ImGui::InputTextWithHint(id, hint, &text, ImGuiInputTextFlags_EnterReturnsTrue);
}

Canvas::Canvas(const char* id, ImVec2 extent)
    : ink(ImGui::GetWindowDrawList()),
      corner(ImGui::GetCursorScreenPos()),
      size(std::max(std::floor(extent.x), 1.0F), std::max(std::floor(extent.y), 1.0F)) {
    ImGui::InvisibleButton(id, size);
    hovered = ImGui::IsItemHovered();
    held = ImGui::IsItemActive();
    ink->PushClipRect(corner, end(), true);
    ink->AddRectFilled(corner, end(), ink::paper);
}

void Canvas::write(ImVec2 at, std::string_view text, ImU32 colour) const {
    ink->AddText(at, colour, std::string(text).c_str());
}

void Canvas::tag(ImVec2 at, std::string_view text, ImU32 colour) const {
    const ImVec2 margin{3, 1};
    const ImVec2 extent = ImGui::CalcTextSize(std::string(text).c_str()) + margin * 2;
    at = {std::max(std::min(at.x, end().x - extent.x), corner.x),
          std::max(std::min(at.y, end().y - extent.y), corner.y)};
    ink->AddRectFilled(at, at + extent, ink::shadow, 2);
    write(at + margin, text, colour);
}

}  // namespace sixty::lab
