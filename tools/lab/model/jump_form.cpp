#include "sixty/tools/lab/model/jump_form.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

namespace sixty::lab {
namespace {

// This is the smallest number with three decimals that is at least 1/256.
constexpr double least_positive = 0.004;
// A constant gravity is shown as two points, the second on this frame unless the apex is known.
constexpr int default_curve_frames = 24;

double rounded(double value, int decimals) {
    const double scale = std::pow(10, decimals);
    return std::round(value * scale) / scale;
}

struct Tier {
    TomlValue file;
    TomlValue table;
    std::string prefix;

    std::optional<TomlValue> find(const std::string& key) const {
        return table.find(key) ? table.find(key) : file.find(key);
    }
    std::string path_of(const std::string& key) const {
        return !table.find(key) && file.find(key) ? key : prefix + key;
    }
    double number(const std::string& key) const {
        const auto given = find(key);
        return given ? given->number() : 0;
    }

    JumpCurve curve(const std::string& key, double fallback, int frames) const {
        const auto given = find(key);
        JumpCurve read{path_of(key), given ? GravityCurve(*given) : GravityCurve(fallback)};
        if (read.curve.points.size() == 1) {
            const double gravity = read.curve.points[0].gravity;
            read.curve.points = {{1, gravity},
                                 {std::clamp(frames, 2, jump_limits::frames), gravity}};
        }
        return read;
    }
};

Tier tier_of(const TomlValue& file, usize index) {
    const auto listed = file.find("tiers");
    if (!listed) return {file, file, ""};
    if (!listed->is_list()) return {file, *listed, "tiers."};
    return {file, listed->list()[index], fmt::format("tiers[{}].", index)};
}

}  // namespace

std::string JumpNumber::text(double for_value) const {
    return fmt::format("{}", std::clamp(rounded(for_value, decimals), least, most));
}

void JumpCurve::move(usize point, int frame, double gravity) {
    auto& points = curve.points;
    const bool is_last = point + 1 == points.size();
    points[point] = {
        std::clamp(frame, point == 0 ? 1 : points[point - 1].frame + 1,
                   is_last ? jump_limits::frames : points[point + 1].frame - 1),
        std::clamp(rounded(gravity, 3), is_last ? least_positive : 0, jump_limits::gravity)};
}

void JumpCurve::add(int frame, double gravity) {
    frame = std::clamp(frame, 1, jump_limits::frames);
    auto place = std::ranges::lower_bound(curve.points, frame, {}, &GravityCurve::Point::frame);
    if (place == curve.points.end() || place->frame != frame)
        place = curve.points.insert(place, {frame, gravity});
    move(place - curve.points.begin(), frame, gravity);
}

void JumpCurve::remove(usize point) {
    if (curve.points.size() == 1) return;
    curve.points.erase(curve.points.begin() + static_cast<std::ptrdiff_t>(point));
    curve.points.back().gravity = std::max(curve.points.back().gravity, least_positive);
}

std::string JumpCurve::text() const {
    const auto& points = curve.points;
    if (points.size() == 1 || (points.size() == 2 && points[0].gravity == points[1].gravity))
        return fmt::format("{}", points[0].gravity);
    std::vector<std::string> pairs;
    pairs.reserve(points.size());
    for (const auto& [frame, gravity] : points)
        pairs.push_back(fmt::format("[{}, {}]", frame, gravity));
    return fmt::format("[{}]", fmt::join(pairs, ", "));
}

usize count_tiers(const TomlValue& file) {
    return file.find("tiers").value_or(file).list().size();
}

JumpForm read_jump_form(const TomlValue& file, usize tier_index) {
    namespace limits = jump_limits;
    const Tier tier = tier_of(file, tier_index);
    const Tier top{file, file, ""};
    std::vector<JumpNumber> numbers;
    const auto add = [&](const Tier& from, JumpNumber number) {
        number.value = from.number(number.key);
        number.key = from.path_of(number.key);
        numbers.push_back(number);
    };

    const bool by_height = tier.find("height").has_value();
    if (by_height) {
        add(tier, {"height", "Height", "Of the held jump, in px", 0, 1, limits::height, 160, 0});
        add(tier,
            {"frames_to_apex", "Frames to apex", "Of the held jump", 0, 1, limits::frames, 80, 0});
    } else {
        add(tier,
            {"speed", "Take-off speed", "In px a frame", 0, least_positive, limits::speed, 10, 2});
    }
    add(tier, {"release_gravity", "Release gravity", "From letting go until the top", 0,
               least_positive, limits::gravity, 1.5, 3});
    add(tier, {"fall_cap", "Fall cap", "The fastest fall, in px a frame", 0, least_positive,
               limits::speed, 12, 2});
    if (!tier.prefix.empty())
        add(tier, {"from_speed", "Tier from speed", "The least sideways speed that picks this tier",
                   0, 0, limits::speed, 4, 2});
    add(top, {"ledge_frames", "Ledge frames", "A jump still works this long after a ledge", 0, 0,
              limits::forgiving_frames, 15, 0});
    add(top, {"buffer_frames", "Buffer frames", "A press is remembered this long, for a landing", 0,
              0, limits::forgiving_frames, 15, 0});
    add(top, {"corner_pixels", "Corner pixels", "The nudge round a ceiling's corner", 0, 0,
              limits::corner_pixels, limits::corner_pixels, 0});

    const int frames_to_apex =
        by_height ? static_cast<int>(tier.number("frames_to_apex")) : default_curve_frames;
    const double parabola =
        std::clamp(rounded(gravity_for(tier.number("height"), frames_to_apex), 3), least_positive,
                   limits::gravity);
    return {numbers, tier.curve("rise_gravity", parabola, frames_to_apex),
            tier.curve("fall_gravity", 0, default_curve_frames), tier.number("from_speed")};
}

}  // namespace sixty::lab
