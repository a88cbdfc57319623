#include "sixty/tools/lab/view/curve_editor.hpp"

#include <algorithm>
#include <cmath>

namespace sixty::lab {
namespace {

struct Axes {
    ImVec2 origin;
    ImVec2 extent;  // The axes' lengths on screen. y is negative, since that axis points up.
    int last_frame;
    double top_gravity;

    ImVec2 place(GravityCurve::Point at) const {
        return origin + point(extent.x * static_cast<double>(at.frame) / last_frame,
                              extent.y * at.gravity / top_gravity);
    }

    GravityCurve::Point under(ImVec2 mouse) const {
        const ImVec2 from = mouse - origin;
        return {static_cast<int>(std::lround(std::clamp(from.x / extent.x, 0.0F, 2.0F) *
                                             static_cast<float>(last_frame))),
                from.y / extent.y * top_gravity};
    }
};

void draw_axes(const Canvas& canvas, const Axes& axes) {
    for (int half = 0; half <= 2; ++half) {
        const double gravity = axes.top_gravity * half / 2;
        const ImVec2 left = axes.place({0, gravity});
        canvas.ink->AddLine(left, axes.place({axes.last_frame, gravity}), ink::grid);
        canvas.write({canvas.corner.x + 2, left.y - em(0.5F)}, fmt::format("{:4.2f}", gravity));
    }
    const int step = (axes.last_frame + 69) / 70 * 10;
    for (int frame = 0; frame < axes.last_frame; frame += step) {
        canvas.ink->AddLine(axes.place({frame, 0}), axes.place({frame, axes.top_gravity}),
                            ink::grid);
        canvas.write(axes.place({frame, 0}) + ImVec2(0, 2),
                     frame == 0 ? "frame" : std::to_string(frame));
    }
}

std::optional<usize> point_near(const GravityCurve& curve, const Axes& axes, ImVec2 mouse) {
    const auto distance = [&](GravityCurve::Point at) {
        const ImVec2 apart = axes.place(at) - mouse;
        return std::hypot(apart.x, apart.y);
    };
    const auto nearest = std::ranges::min_element(curve.points, {}, distance);
    if (distance(*nearest) > em(1)) return std::nullopt;
    return nearest - curve.points.begin();
}

void draw_curve(const Canvas& canvas, const Axes& axes, const GravityCurve& curve,
                std::optional<usize> highlighted) {
    canvas.ink->PathLineTo(axes.place({0, curve.points.front().gravity}));
    for (const GravityCurve::Point at : curve.points) canvas.ink->PathLineTo(axes.place(at));
    canvas.ink->PathLineTo(axes.place(
        {std::max(axes.last_frame, curve.points.back().frame + 1), curve.points.back().gravity}));
    canvas.ink->PathStroke(ink::now, 0, 2);
    for (usize index = 0; index < curve.points.size(); ++index) {
        const ImVec2 centre = axes.place(curve.points[index]);
        const float radius = em(index == highlighted ? 0.6F : 0.45F);
        canvas.ink->AddCircleFilled(centre, radius + 1.5F, ink::text);
        canvas.ink->AddCircleFilled(centre, radius, ink::handle);
    }
    if (!highlighted) return;
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    const GravityCurve::Point at = curve.points[*highlighted];
    const bool near_top = axes.place(at).y < canvas.corner.y + em(2);
    canvas.tag(axes.place(at) + ImVec2(-em(4), near_top ? em(0.8F) : -em(2)),
               fmt::format("frame {}: {:.3f}", at.frame, at.gravity), ink::text);
}

}  // namespace

void CurveEditor::fit_axes(const GravityCurve& curve) {
    const double strongest =
        std::ranges::max(curve.points, {}, &GravityCurve::Point::gravity).gravity;
    last_frame_ = (curve.points.back().frame + 14) / 10 * 10;
    top_gravity_ = std::ceil(strongest * 1.5 / 0.2) * 0.2;
}

bool CurveEditor::draw(const char* id, JumpCurve& curve, float height) {
    const Canvas canvas(id, {ImGui::GetContentRegionAvail().x, height});
    if (!canvas.held) drag_.reset();
    if (!drag_) fit_axes(curve.curve);
    const Axes axes{canvas.corner + ImVec2(em(2.8F), canvas.size.y - em(1.3F)),
                    {canvas.size.x - em(3.4F), em(2) - canvas.size.y},
                    last_frame_,
                    top_gravity_};
    const ImVec2 mouse = ImGui::GetMousePos();
    const auto [frame, gravity] = axes.under(mouse);
    std::optional<usize> highlighted =
        canvas.hovered ? point_near(curve.curve, axes, mouse) : std::nullopt;

    bool changed = true;
    if (drag_ && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 2)) {
        drag_->curve.move(drag_->point, frame, gravity);
        curve = drag_->curve;
    } else if (highlighted && !drag_ && ImGui::IsMouseClicked(ImGuiMouseButton_Right)) {
        curve.remove(*highlighted);
        highlighted.reset();
    } else if (!highlighted && canvas.hovered &&
               ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
        curve.add(frame, gravity);
    } else {
        changed = false;
    }
    if (highlighted && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) drag_ = {curve, *highlighted};

    draw_axes(canvas, axes);
    draw_curve(canvas, axes, drag_ ? drag_->curve.curve : curve.curve,
               drag_ ? drag_->point : highlighted);
    return changed;
}

}  // namespace sixty::lab
