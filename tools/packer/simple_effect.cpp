#include "sixty/tools/packer/simple_effect.hpp"

#include <cmath>

#include "sixty/core/base/table.hpp"
#include "sixty/tools/system/error.hpp"

namespace sixty {
namespace {

constexpr int max_effect_frames = 600;
constexpr int highest_noise = 15;

std::vector<double> read_points(const TomlValue& source, double least, double most) {
    std::vector<double> points;
    for (const TomlValue& point : source.list()) points.push_back(point.number(least, most));
    if (points.empty()) throw Error(source.place(), "is empty. Give at least one number");
    return points;
}

// With `slides`, the first point is on the first frame and the last on the last, with straight
// lines between them. Otherwise each point is held for an equal share of the frames.
double value_at(const std::vector<double>& points, usize frame, usize frames, bool slides) {
    if (!slides || frames == 1) return points[frame * points.size() / frames];
    const double place =
        static_cast<double>(frame * (points.size() - 1)) / static_cast<double>(frames - 1);
    const auto before = static_cast<usize>(place);
    return points[before] +
           (pick(points, before + 1) - points[before]) * (place - std::floor(place));
}

Channel read_channel(const std::optional<TomlValue>& source) {
    // Effects take the second pulse channel, since a tune usually has its melody on the first.
    constexpr std::array channels = {Channel::pulse_2, Channel::triangle, Channel::noise};
    if (!source) return channels[0];
    return channels[find_name(source->text(), {"pulse", "triangle", "noise"}, "channel",
                              source->place())];
}

u16 timer_for(Channel channel, double pitch) {
    if (channel == Channel::noise) return static_cast<u16>(highest_noise - std::lround(pitch));
    const int steps = channel == Channel::triangle ? 32 : 16;
    return static_cast<u16>(std::lround(cpu_hertz / (steps * pitch)) - 1);
}

}  // namespace

music::Performance perform_simple_effect(const TomlValue& source) {
    source.allow_only({"pitch", "frames", "volume", "slide", "channel", "duty", "priority"});
    const Channel channel = read_channel(source.find("channel"));
    const std::vector<double> pitches = channel == Channel::noise
                                            ? read_points(source["pitch"], 0, highest_noise)
                                            : read_points(source["pitch"], 55, 6000);
    const std::vector<double> volumes = source.find("volume")
                                            ? read_points(source["volume"], 0, max_volume)
                                            : std::vector{12.0, 2.0};
    const bool slides = !source.find("slide") || source["slide"].flag();
    const int usual_duty = channel == Channel::noise ? 0 : 2;
    const int duty = source.find("duty")
                         ? source["duty"].whole(0, channel == Channel::noise ? 1 : 3)
                         : usual_duty;
    const usize frames = source["frames"].whole(1, max_effect_frames);

    music::Performance performance;
    performance.frames.resize(frames);
    performance.first_pass_frames = frames;
    for (usize frame = 0; frame < frames; ++frame) {
        performance.frames[frame].voices[index_of(channel)] = {
            timer_for(channel, value_at(pitches, frame, frames, slides)),
            static_cast<u8>(std::lround(value_at(volumes, frame, frames, true))),
            static_cast<u8>(duty)};
    }
    return performance;
}

}  // namespace sixty
