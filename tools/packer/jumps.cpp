#include "sixty/tools/packer/jumps.hpp"

#include <cmath>
#include <numeric>

#include "sixty/tools/packer/packing.hpp"

namespace sixty {
namespace {

constexpr int max_frames = 240;
constexpr double max_speed = 32;
constexpr double max_gravity = 8;
constexpr double max_height = 1024;
constexpr double smallest_step = 1.0 / 256;
constexpr usize max_tiers = 8;

i16 to_subpixels(double value) {
    return static_cast<i16>(std::lround(value * 256));
}

// Gravity over time: straight lines between points, and level beyond the first and the last.
class Curve {
public:
    explicit Curve(double constant) : points_{{1, constant}} {}

    explicit Curve(const TomlValue& source) {
        if (!source.is_list()) {
            points_.push_back({1, source.number(smallest_step, max_gravity)});
            return;
        }
        for (const TomlValue& entry : source.list()) {
            const std::vector<TomlValue> pair = entry.list();
            if (pair.size() != 2) throw Error(entry.place(), "each point must be [frame, gravity]");
            const int earliest = points_.empty() ? 1 : points_.back().frame + 1;
            points_.push_back(
                {pair[0].whole(earliest, max_frames), pair[1].number(0, max_gravity)});
        }
        if (points_.empty() || points_.back().gravity < smallest_step) {
            throw Error(source.place(),
                        "must end with a gravity of at least 1/256, or the jump never ends");
        }
    }

    int last_frame() const { return points_.back().frame; }

    double at(int frame) const {
        const auto after = std::ranges::upper_bound(points_, frame, {}, &Point::frame);
        if (after == points_.begin()) return after->gravity;
        const Point& before = *std::prev(after);
        if (after == points_.end()) return before.gravity;
        return before.gravity + (after->gravity - before.gravity) * (frame - before.frame) /
                                    (after->frame - before.frame);
    }

private:
    struct Point {
        int frame;
        double gravity;
    };

    std::vector<Point> points_;
};

// A tier's keys, with those at the top of the file filling in.
struct TierSource {
    TomlValue tier;
    TomlValue file;

    std::optional<TomlValue> find(std::string_view key) const {
        const auto own = tier.find(key);
        return own ? own : file.find(key);
    }
    TomlValue operator[](std::string_view key) const {
        return file.find(key) ? *find(key) : tier[key];
    }
};

// How far the body rises on each frame, and how far above the ground the curve itself starts.
struct Rise {
    std::vector<double> speeds;
    double head_start = 0;
};

Rise rise_from_speed(const TierSource& source) {
    const Curve gravity(source["rise_gravity"]);
    Rise rise;
    double speed = source["speed"].number(smallest_step, max_speed);
    while (speed >= smallest_step) {
        if (rise.speeds.size() == max_frames) {
            throw Error(source["speed"].place(),
                        "the rise takes more than {} frames. Lower the speed "
                        "or raise rise_gravity",
                        max_frames);
        }
        rise.speeds.push_back(speed);
        speed -= gravity.at(static_cast<int>(rise.speeds.size()));
    }
    return rise;
}

// Works back from the apex, where the speed is 0.
Rise rise_from_height(const TierSource& source) {
    const double height = source["height"].number(1, max_height);
    const int frames = source["frames_to_apex"].whole(1, max_frames);
    const auto given = source.find("rise_gravity");
    const Curve gravity = given ? Curve(*given) : Curve(2 * height / (frames * frames));

    Rise rise{std::vector<double>(frames), 0};
    double speed_at_end = 0;
    for (int frame = frames; frame >= 1; --frame) {
        rise.speeds[frame - 1] = speed_at_end + gravity.at(frame) / 2;
        speed_at_end += gravity.at(frame);
    }
    const double climbed = std::accumulate(rise.speeds.begin(), rise.speeds.end(), 0.0);
    if (std::abs(height - climbed) < 1) {
        rise.head_start = height - climbed;
    } else if (climbed > 0) {
        // The curve gives only the shape, then.
        for (double& speed : rise.speeds) speed *= height / climbed;
    }
    if (climbed <= 0 || rise.speeds.front() > max_speed) {
        throw Error(source["height"].place(),
                    "needs a take-off speed outside 0 to {} px a frame. "
                    "Change the height, frames_to_apex or rise_gravity",
                    max_speed);
    }
    return rise;
}

std::vector<RiseStep> to_steps(const Rise& rise) {
    // A height that is whole on paper may come out a hair under in binary.
    constexpr double slack = 1e-6;
    std::vector<RiseStep> steps;
    double height = rise.head_start;
    int risen = 0;
    for (const double speed : rise.speeds) {
        height += speed;
        const int pixels = std::max(static_cast<int>(std::floor(height + slack)) - risen, 0);
        steps.push_back({static_cast<i16>(pixels), to_subpixels(speed)});
        risen += pixels;
    }
    return steps;
}

JumpTier pack_tier(RulesTables<Growing>& rules, const TierSource& source) {
    if (source.find("speed").has_value() == source.find("height").has_value()) {
        throw Error(
            source.tier.place(),
            "needs either \"speed\", or \"height\" with \"frames_to_apex\". Give one of the two");
    }
    const Rise rise = source.find("speed") ? rise_from_speed(source) : rise_from_height(source);
    const Curve fall(source["fall_gravity"]);
    std::vector<i16> fall_gravities;
    for (int frame = 1; frame <= fall.last_frame(); ++frame) {
        fall_gravities.push_back(to_subpixels(fall.at(frame)));
    }
    const auto from_speed = source.tier.find("from_speed");
    return {.from_speed = from_speed ? to_subpixels(from_speed->number(0, max_speed)) : 0,
            .release_gravity =
                to_subpixels(source["release_gravity"].number(smallest_step, max_gravity)),
            .fall_cap = to_subpixels(source["fall_cap"].number(smallest_step, max_speed)),
            .rise = append(rules.rise_steps, to_steps(rise)),
            .fall_gravities = append(rules.fall_gravities, fall_gravities)};
}

std::vector<std::string> arc_keys_and(std::vector<std::string> keys) {
    keys.insert(keys.end(), {"speed", "height", "frames_to_apex", "rise_gravity", "fall_gravity",
                             "release_gravity", "fall_cap"});
    return keys;
}

}  // namespace

void pack_jump(RulesTables<Growing>& rules, const Path& file) {
    // The name goes in first, so that a fault here does not also fail each level that uses it.
    JumpRecord& jump = rules.jumps.emplace_back();
    jump.name = checked_name(file.stem(), file);
    const TomlValue root = TomlValue::read(file);
    root.allow_only(arc_keys_and({"tiers", "ledge_frames", "buffer_frames", "corner_pixels"}));
    const auto forgiveness = [&](std::string_view key, int most) {
        return static_cast<u16>(root.find(key) ? root[key].whole(0, most) : 0);
    };
    jump.ledge_frames = forgiveness("ledge_frames", 60);
    jump.buffer_frames = forgiveness("buffer_frames", 60);
    jump.corner_pixels = forgiveness("corner_pixels", 8);

    const auto listed = root.find("tiers");
    std::vector<JumpTier> tiers;
    for (const TomlValue& tier : listed.value_or(root).list()) {
        if (listed) tier.allow_only(arc_keys_and({"from_speed"}));
        tiers.push_back(pack_tier(rules, {tier, root}));
    }
    if (tiers.empty() || tiers.size() > max_tiers) {
        throw Error(listed->place(), "has {} tiers, but must have from 1 to {}", tiers.size(),
                    max_tiers);
    }
    std::ranges::stable_sort(tiers, {}, &JumpTier::from_speed);
    jump.tiers = append(rules.jump_tiers, tiers);
}

}  // namespace sixty
