#include "sixty/tools/lab/view/arc_plot.hpp"

#include <algorithm>

#include "sixty/tools/lab/model/arc.hpp"
#include "sixty/tools/lab/view/widgets.hpp"

namespace sixty::lab {
namespace {

void draw_figures(std::string_view name, const Arc& arc, int tile, ImU32 colour) {
    label(fmt::format("{:<7}{:>4} px{:>6} frames{:>5} px,{:>5.1f} tiles", name, arc.height(),
                      arc.frames_to_apex(), arc.distance(),
                      static_cast<double>(arc.distance()) / tile),
          colour);
}

}  // namespace

void draw_arc_plot(const Jump& jump, const Jump& saved, int pace, int tile, float height) {
    const Arc held = fly_arc(jump, pace, Press::held);
    const Arc tapped = fly_arc(jump, pace, Press::tapped);
    const Arc before = fly_arc(saved, pace, Press::held);
    {
        const Canvas canvas("arcs", {ImGui::GetContentRegionAvail().x, height});
        // The plot's size is rounded to whole tiles, so that the scale seldom changes during a
        // drag.
        const int columns = std::max({held.distance(), before.distance(), 9 * tile}) / tile + 2;
        const int rows = std::max({held.height(), before.height(), 3 * tile}) / tile + 2;
        const float ground = em(0.5F);
        const float side = std::min(canvas.size.x / static_cast<float>(columns),
                                    (canvas.size.y - ground) / static_cast<float>(rows));
        const float scale = side / static_cast<float>(tile);
        const ImVec2 origin = canvas.corner + ImVec2(side, canvas.size.y - ground);

        const float spacing = std::max(side, 2.0F);
        for (int line = 0;
             static_cast<float>(line) * spacing < std::max(canvas.size.x, canvas.size.y); ++line) {
            const float along = static_cast<float>(line) * spacing;
            canvas.ink->AddLine({canvas.corner.x + along, canvas.corner.y},
                                {canvas.corner.x + along, origin.y}, ink::grid);
            canvas.ink->AddLine({canvas.corner.x, origin.y - along},
                                {canvas.end().x, origin.y - along}, ink::grid);
            if (line > 0 && side > em(1))
                canvas.write({canvas.corner.x + 3, origin.y - along + 1}, std::to_string(line));
        }
        canvas.ink->AddRectFilled({canvas.corner.x, origin.y}, canvas.end(), ink_of(0x4A5168));

        const auto plot = [&](const Arc& arc, ImU32 colour, bool joined) {
            // Long arcs skip frames, since a very slow fall would exceed ImGui's vertex limit for
            // the pane.
            for (int frame = 0; frame <= arc.frames(); frame += arc.frames() / 500 + 1) {
                const ImVec2 at = origin + point(frame * pace / 256.0, -arc.heights[frame]) * scale;
                if (joined) canvas.ink->PathLineTo(at);
                canvas.ink->AddRectFilled(at - ImVec2(1, 1), at + ImVec2(1, 1), colour);
            }
            canvas.ink->PathStroke(colour, 0, 1.5F);
        };
        if (before.heights != held.heights) {
            plot(before, ink::before, false);
            canvas.tag({canvas.end().x, canvas.corner.y}, "dots: as saved", ink::before);
        }
        plot(tapped, ink::second, true);
        plot(held, ink::now, true);
    }
    label(fmt::format("{:>14}{:>13}{:>20}", "height", "to the apex", "distance cleared"),
          ink::faint);
    draw_figures("Held", held, tile, ink::now);
    draw_figures("Tapped", tapped, tile, ink::second);
}

}  // namespace sixty::lab
