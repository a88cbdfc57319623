// The piano roll: the take being edited, its markers, and the branches kept beside it.
// Frames count from 1.
#pragma once

#include "sixty/tools/formats/movie_file.hpp"

namespace sixty::lab {

// Four hours.
inline constexpr usize max_roll_frames = usize{4} * 60 * 60 * frames_per_second;

// One thing that can be on or off in a frame: a button of pad 1 or 2, then reset and power.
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
    std::vector<Marker> markers{};  // In order, and one to a frame at most.
    std::vector<Take> branches{};
    std::vector<Subtitle> subtitles{};

    usize frames() const { return take.inputs.size(); }
    // No button is held past the end.
    Input input(usize frame) const {
        return frame >= 1 && frame <= frames() ? take.inputs[frame - 1] : Input{};
    }
    const Marker* marker_at(usize frame) const;

    // These three lengthen the take as need be, and are an Error past the limit.
    void put(usize frame, Input input);
    void paint(usize from, usize to, Lane lane, bool on);
    // Markers and subtitles move with their frames.
    void insert(usize before, usize count);
    void erase(usize first, usize count);

    // With no text, it removes the frame's marker.
    void mark(usize frame, const std::string& text);

    void keep_branch(std::string name);
    // The take that it replaces becomes a branch too, unless one is like it already.
    void switch_to(Take other);

    friend bool operator==(const Roll&, const Roll&) = default;

private:
    void lengthen(usize to_frames);
};

Roll roll_of(const Movie& movie);
// Puts the roll in the movie, with no sync record.
void store(const Roll& roll, Movie& movie);

}  // namespace sixty::lab
