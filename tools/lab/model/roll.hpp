// The piano roll: the take being edited, its markers, and the branches kept beside it.
// Frames count from 1.
#pragma once

#include "sixty/tools/formats/movie_file.hpp"

namespace sixty::lab {

// A roll holds at most four hours of input.
inline constexpr usize max_roll_frames = usize{4} * 60 * 60 * frames_per_second;

// A Lane is one on/off column of the roll. The lanes are pad 1's buttons, pad 2's, reset and power.
struct Lane {
    static constexpr usize pad_lanes = 2 * button_names.size();
    static constexpr usize count = pad_lanes + 2;

    static constexpr Lane of(usize player, Button button) {
        return {player * button_names.size() + index_of(button)};
    }

    bool is_on(Input input) const;
    void set(Input& input, bool on) const;

    usize number = 0;
};

struct Roll {
    Take take;
    std::vector<Marker> markers{};  // Sorted by frame, with at most one on each.
    std::vector<Take> branches{};
    std::vector<Subtitle> subtitles{};

    usize frames() const { return take.inputs.size(); }
    // No button is held past the end.
    Input input(usize frame) const {
        return frame >= 1 && frame <= frames() ? take.inputs[frame - 1] : Input{};
    }
    const Marker* marker_at(usize frame) const;

    std::vector<Input> copy(usize first, usize count) const;

    // These four lengthen the take as needed, and throw an Error past max_roll_frames.
    void put(usize frame, Input input);
    void paint(usize from, usize to, Lane lane, bool on);
    // Writes `pattern` over `count` frames, as many times as it takes.
    void fill(usize first, usize count, View<Input> pattern);
    // Markers and subtitles move with their frames.
    void insert(usize before, usize count);
    void erase(usize first, usize count);

    // Sets the frame's marker, or removes it if `text` is blank.
    void mark(usize frame, const std::string& text);

    void keep_branch(std::string name);
    // Makes `other` the current take. The old take is kept as a branch, unless it is empty or a
    // duplicate.
    void switch_to(Take other);

    friend bool operator==(const Roll&, const Roll&) = default;

private:
    void lengthen(usize to_frames);
};

Roll roll_of(const Movie& movie);
// Copies the roll into the movie, leaving it with no sync record.
void store(const Roll& roll, Movie& movie);

}  // namespace sixty::lab
