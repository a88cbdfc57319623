#include "sixty/tools/lab/view/trails.hpp"

#include <cmath>

namespace sixty::lab {
namespace {

struct TrailPainter {
    const Canvas& canvas;
    LevelView view;
    int level;
    usize first;
    usize last;

    bool shows(ImVec2 at) const {
        // Points below the level are kept, since a death in a pit is marked at the bottom edge.
        return at.x > canvas.corner.x - em(2) && at.x < canvas.end().x + em(2) &&
               at.y > canvas.corner.y - em(2) && at.y < canvas.end().y + 64 * view.scale;
    }

    void draw_path(const Simulation& run, ImU32 colour, float thickness) const {
        // The line breaks at any step longer than this, in px, which is taken to be a teleport or a
        // respawn.
        constexpr int longest_step = 24;
        // ImGui allows a pane 65,535 vertices. Each point costs four in each of four strokes: two
        // trails and their shadows.
        constexpr usize most_points = 3000;
        const View<HeroLocation> trail = run.trail();
        std::vector<ImVec2> points;
        const auto stroke = [&] {
            canvas.ink->AddPolyline(points.data(), static_cast<int>(points.size()), colour, 0,
                                    thickness);
            points.clear();
        };
        const View<HeroLocation> part =
            trail.first(std::min(last + 1, trail.size())).subspan(std::min(first, trail.size()));
        const auto is_drawn = [&](const HeroLocation& there) {
            return there.level == level && shows(view.place(there.x, there.y));
        };
        const usize stride = std::ranges::count_if(part, is_drawn) / most_points + 1;
        for (usize index = 0, drawn = 0; index < part.size(); ++index) {
            const HeroLocation& now = part[index];
            const HeroLocation& before = part[std::max<usize>(index, 1) - 1];
            if (!is_drawn(now) ||
                std::max(magnitude(now.x - before.x), magnitude(now.y - before.y)) > longest_step)
                stroke();
            if (!is_drawn(now) || drawn++ % stride != 0) continue;
            const ImVec2 at = view.place(now.x, now.y);
            if (points.empty() || std::hypot(at.x - points.back().x, at.y - points.back().y) >= 2)
                points.push_back(at);
        }
        stroke();
    }

    void draw_deaths(const Simulation& run, ImU32 colour, bool tagged) const {
        for (const usize frame : run.deaths()) {
            const HeroLocation& there = run.trail()[frame];
            ImVec2 at = view.place(there.x, there.y);
            if (frame < first || frame > last || there.level != level || !shows(at)) continue;
            const float arm = em(0.45F);
            // A death in a pit lies below the level, so its mark is moved up into view.
            at.y = std::min(at.y, canvas.end().y - 1.5F * arm);
            for (const auto& [stroke, thickness] :
                 {std::pair(ink::shadow, 6.0F), std::pair(colour, 3.0F)}) {
                canvas.ink->AddLine(at - ImVec2(arm, arm), at + ImVec2(arm, arm), stroke,
                                    thickness);
                canvas.ink->AddLine(at - ImVec2(arm, -arm), at + ImVec2(arm, -arm), stroke,
                                    thickness);
            }
            if (tagged)
                canvas.tag(at + ImVec2(em(0.8F), -em(1.8F)), fmt::format("dies on {}", frame),
                           colour);
        }
    }
};

}  // namespace

void draw_trails(Workbench& bench, const Canvas& canvas, const LevelView& view, usize reach) {
    const auto draw = [&](const Simulation& run, ImU32 colour, float thickness, bool is_now) {
        const usize frame = bench.preview().frame();
        const auto [born, died] = run.life_at(frame);
        const TrailPainter painter{canvas, view, static_cast<int>(bench.preview().level()),
                                   std::max(born, frame - std::min(frame, reach)),
                                   std::min(died, frame + reach)};
        painter.draw_path(run, ink::shadow, thickness + 2);
        painter.draw_path(run, colour, thickness);
        painter.draw_deaths(run, is_now ? ink::bad : colour, is_now);
    };
    if (auto& ghost = bench.ghost()) draw(ghost->run(), ink::ghost, 1.5F, false);
    if (bench.retuned()) draw(bench.preview().saved(), ink::before, 1.5F, false);
    draw(bench.preview().current(), ink::now, 2, true);
}

std::string describe_outcome(const Simulation& run) {
    const auto win = run.win();
    if (!run.deaths().empty() && (!win || run.deaths()[0] < *win))
        return fmt::format("dies on frame {}", run.deaths()[0]);
    if (win) return fmt::format("wins on frame {}", *win);
    return run.played() ? "neither dies nor wins" : "being played";
}

}  // namespace sixty::lab
