// Steady motion along a line that was drawn in Tiled: to and fro along a polyline, or round and
// round a polygon. It is a function of time and needs no RAM.
#pragma once

#include "sixty/core/cartridge/rules.hpp"
#include "sixty/core/console/setting.hpp"

namespace sixty {

// The properties of an object that is such a line.
struct LinePath {
    LineId SIXTY_SETTING(line, Unit::line, 0, max_lines - 1,
                         "The object's own polyline or polygon");
    i32 SIXTY_SETTING(speed, Unit::speed, 0, 7, "Along the line", .fallback = 256);

    // Returns the frames that it takes to come back to the start.
    int period(const Rules& rules) const {
        return std::max(round_trip(rules.line(line)) * 256 / std::max(speed, 1), 1);
    }

    LinePoint start(const Rules& rules) const {
        const View<LinePoint> points = rules.line(line);
        return points.empty() ? LinePoint{} : points.front();
    }

    LinePoint at(const Rules& rules, u32 time) const {
        const View<LinePoint> points = rules.line(line);
        if (points.empty()) return {};
        const int frames = period(rules);
        const int length = points.back().along;
        int along = static_cast<int>(i64{time % frames} * round_trip(points) / frames);
        if (along > length) along = 2 * length - along;

        const auto next = std::partition_point(
            points.begin(), points.end(), [&](LinePoint point) { return point.along <= along; });
        if (next == points.begin() || next == points.end()) return points.back();
        const LinePoint from = next[-1];
        const auto between = [&](int start, int end) {
            return start + static_cast<int>(i64{end - start} * (along - from.along) /
                                            (next->along - from.along));
        };
        return {between(from.x, next->x), between(from.y, next->y), along};
    }

private:
    static int round_trip(View<LinePoint> points) {
        if (points.empty()) return 0;
        const bool closed = points[0].x == points.back().x && points[0].y == points.back().y;
        return points.back().along * (closed ? 1 : 2);
    }
};

}  // namespace sixty
