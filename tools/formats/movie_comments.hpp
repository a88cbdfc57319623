// Sixty's facts and its sync record ride in a movie's comments, which other emulators keep.
#pragma once

#include "sixty/tools/formats/movie.hpp"

namespace sixty {

inline constexpr usize frames_per_sync_line = frames_per_second;

// Both add whole lines to `text`, each starting with `prefix`.
void format_comments(std::string& text, std::string_view prefix, const Movie& movie);
// `before` is the number of frames that come before these.
void format_sync(std::string& text, std::string_view prefix, View<LoggedFrame> frames,
                 usize before);

class CommentReader {
public:
    explicit CommentReader(std::string name) : name_(std::move(name)) {}

    void read(std::string_view comment, usize line_number, Movie& movie);
    // For a subtitle or any other line that is kept. An Error past the limits.
    void count_note(std::string_view line);
    // Call it once the movie has all its frames.
    void attach_sync_record(Movie& movie) const;

private:
    template <class T>
    T number(std::string_view text, std::string_view what, int base = 10) const;
    void read_sync_line(std::string_view value);
    void read_branch_line(std::string_view subject, std::string_view value, Movie& movie);

    std::string name_;
    usize line_number_ = 0;
    usize room_for_branches_ = max_branch_frames;
    usize notes_ = 0;
    usize note_bytes_ = 0;
    std::vector<std::optional<u32>> sync_;  // From frame 1.
};

}  // namespace sixty
