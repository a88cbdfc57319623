#include "sixty/tools/packer/gravity_curve.hpp"

#include <algorithm>

#include "sixty/tools/system/error.hpp"

namespace sixty {

GravityCurve::GravityCurve(const TomlValue& source) {
    if (!source.is_list()) {
        points.push_back({1, source.number(jump_limits::smallest_step, jump_limits::gravity)});
        return;
    }
    for (const TomlValue& entry : source.list()) {
        const std::vector<TomlValue> pair = entry.list();
        if (pair.size() != 2) throw Error(entry.place(), "each point must be [frame, gravity]");
        const int earliest = points.empty() ? 1 : points.back().frame + 1;
        points.push_back({pair[0].whole(earliest, jump_limits::frames),
                          pair[1].number(0, jump_limits::gravity)});
    }
    if (points.empty() || points.back().gravity < jump_limits::smallest_step) {
        throw Error(source.place(),
                    "must end with a gravity of at least 1/256, or the jump never ends");
    }
}

double GravityCurve::at(int frame) const {
    const auto after = std::ranges::upper_bound(points, frame, {}, &Point::frame);
    if (after == points.begin()) return after->gravity;
    const Point& before = *std::prev(after);
    if (after == points.end()) return before.gravity;
    return before.gravity + (after->gravity - before.gravity) * (frame - before.frame) /
                                (after->frame - before.frame);
}

}  // namespace sixty
