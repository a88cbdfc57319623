// Gathers a Movie for the reader of any format. It takes in frames and comments, and enforces the
// limits on both. Only the first error is kept, and a reader should stop once there is one.
#pragma once

#include "sixty/core/base/strings.hpp"
#include "sixty/core/movie/movie.hpp"

namespace sixty {

class MovieBuilder {
public:
    Movie& movie() { return movie_; }
    const std::optional<MovieError>& error() const { return error_; }
    void fail(usize line, std::string message);

    // Parses a number. If the text is not a valid T, this records an error that calls it `what`,
    // and returns 0.
    template <class T>
    T number(std::string_view text, usize line, std::string_view what, int base = 10) {
        if (const auto value = parse_number<T>(text, base)) return *value;
        fail_at_number(text, line, what);
        return 0;
    }

    // Input on pads 3 and 4 is dropped, with one warning.
    void add_frame(const std::array<Pad, 4>& pads, bool reset, bool power);
    // Adds the last frame's input again. There must be one.
    void repeat_frame();
    // The comment may be Sixty's metadata, a part of the sync record, or a user's remark.
    void add_comment(std::string_view comment, usize line);
    // Counts a subtitle, or any other line that is kept, against the limits.
    void count_note(std::string_view text);

    // Returns whether the movie has stated a length that its frames so far do not reach.
    bool lacks_frames() const { return movie_.log.size() < stated_length_; }

    // Attaches the sync hashes to the frames, and returns the movie or the first error. Call it
    // after adding every frame.
    std::variant<Movie, MovieError> finish() &&;

private:
    void fail_at_number(std::string_view text, usize line, std::string_view what);
    std::string read_battery_text(std::string_view value, usize line);
    // Returns false if the subject is not one of the facts about how the run started.
    bool read_start_fact(std::string_view subject, std::string_view value, usize line);
    bool has_room_for_frame();
    void read_sync_line(std::string_view value, usize line);
    void read_branch_line(std::string_view subject, std::string_view value, usize line);

    Movie movie_;
    std::optional<MovieError> error_;
    bool warned_of_pads_ = false;
    usize room_for_branches_ = max_branch_frames;
    usize stated_length_ = 0;
    usize notes_ = 0;
    usize note_bytes_ = 0;
    // These hashes came before their frames. Index 0 holds that of frame 1.
    std::vector<std::optional<u32>> early_sync_;
};

}  // namespace sixty
