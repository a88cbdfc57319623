#include "sixty/tools/lab/model/roll.hpp"

#include "sixty/tools/system/error.hpp"
#include "sixty/tools/system/text.hpp"

namespace sixty::lab {
namespace {

void check_length(usize frames) {
    if (frames > max_roll_frames)
        throw Error("the movie", "would have {} frames, past the lab's limit of {}. Shorten it",
                    frames, max_roll_frames);
}

Pad button_of(Lane lane) {
    return holding(static_cast<Button>(lane.number % button_names.size()));
}

}  // namespace

bool Lane::is_on(Input input) const {
    Input cleared = input;
    set(cleared, false);
    return cleared != input;
}

void Lane::set(Input& input, bool on) const {
    if (number >= pad_lanes) {
        (number == pad_lanes ? input.reset : input.power) = on;
    } else {
        Pad& pad = input.pads[number / button_names.size()];
        pad = on ? pad | button_of(*this) : pad - button_of(*this);
    }
}

const Marker* Roll::marker_at(usize frame) const {
    const auto found = std::ranges::find(markers, frame, &Marker::frame);
    return found == markers.end() ? nullptr : &*found;
}

void Roll::lengthen(usize to_frames) {
    check_length(to_frames);
    take.inputs.resize(std::max(to_frames, frames()));
}

void Roll::put(usize frame, Input input) {
    lengthen(frame);
    take.inputs[frame - 1] = input;
}

void Roll::paint(usize from, usize to, Lane lane, bool on) {
    lengthen(std::max(from, to));
    for (usize frame = std::max<usize>(std::min(from, to), 1); frame <= std::max(from, to); ++frame)
        lane.set(take.inputs[frame - 1], on);
}

std::vector<Input> Roll::copy(usize first, usize count) const {
    std::vector<Input> inputs;
    for (usize frame = first; frame < first + count; ++frame) inputs.push_back(input(frame));
    return inputs;
}

void Roll::fill(usize first, usize count, View<Input> pattern) {
    if (pattern.empty()) return;
    lengthen(first - 1 + count);
    for (usize index = 0; index < count; ++index)
        take.inputs[first - 1 + index] = pattern[index % pattern.size()];
}

void Roll::insert(usize before, usize count) {
    check_length(frames() + count);
    before = std::clamp<usize>(before, 1, frames() + 1);
    take.inputs.insert(take.inputs.begin() + static_cast<std::ptrdiff_t>(before - 1), count,
                       Input{});
    for (auto* const notes : {&markers, &subtitles}) {
        for (Marker& note : *notes)
            note.frame += note.frame >= before ? static_cast<u32>(count) : 0;
    }
}

void Roll::erase(usize first, usize count) {
    if (first < 1 || first > frames()) return;
    count = std::min(count, frames() + 1 - first);
    const auto begin = take.inputs.begin() + static_cast<std::ptrdiff_t>(first - 1);
    take.inputs.erase(begin, begin + static_cast<std::ptrdiff_t>(count));
    std::erase_if(markers, [&](const Marker& marker) {
        return marker.frame >= first && marker.frame < first + count;
    });
    for (auto* const notes : {&markers, &subtitles}) {
        for (Marker& note : *notes)
            note.frame -=
                static_cast<u32>(std::clamp<usize>(note.frame, first, first + count) - first);
    }
}

void Roll::mark(usize frame, const std::string& text) {
    std::erase_if(markers, [&](const Marker& marker) { return marker.frame == frame; });
    if (trim(text).empty()) return;
    markers.insert(std::ranges::lower_bound(markers, frame, {}, &Marker::frame),
                   {static_cast<u32>(frame), std::string(trim(text))});
}

void Roll::keep_branch(std::string name) {
    usize kept_frames = frames();
    for (const Take& branch : branches) kept_frames += branch.inputs.size();
    if (kept_frames > max_branch_frames)
        throw Error("the branches", "would have more than their limit of {} frames. Remove one",
                    max_branch_frames);
    name = trim(name);
    for (usize number = 1; name.empty(); ++number) {
        name = fmt::format("Branch {}", number);
        if (std::ranges::count(branches, name, &Take::name) > 0) name.clear();
    }
    branches.emplace_back(take).name = name;
}

void Roll::switch_to(Take other) {
    check_length(other.inputs.size());
    other.name.clear();
    const auto is_like_this = [&](const Take& kept) {
        return std::tie(kept.level, kept.jump, kept.inputs) ==
               std::tie(take.level, take.jump, take.inputs);
    };
    if (frames() > 0 && !is_like_this(other) && std::ranges::none_of(branches, is_like_this))
        keep_branch({});
    take = std::move(other);
}

Roll roll_of(const Movie& movie) {
    check_length(movie.log.size());
    Roll roll{{"", movie.level, movie.jump}, movie.markers, movie.branches, movie.subtitles};
    roll.take.inputs = inputs_of(movie.log);
    std::ranges::stable_sort(roll.markers, {}, &Marker::frame);
    return roll;
}

void store(const Roll& roll, Movie& movie) {
    movie.level = roll.take.level;
    movie.jump = roll.take.jump;
    movie.markers = roll.markers;
    movie.branches = roll.branches;
    movie.subtitles = roll.subtitles;
    movie.log.clear();
    for (const Input input : roll.take.inputs) movie.log.push_back({input});
}

}  // namespace sixty::lab
