// A movie, whatever file it came from.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "sixty/core/replay/input_log.hpp"

namespace sixty {

inline constexpr usize max_movie_bytes = usize{256} << 20;

// Of all a movie's branches together: a day.
inline constexpr usize max_branch_frames = max_movie_frames;

// Of everything in a movie but its input and sync record.
inline constexpr usize max_movie_notes = 100'000;
inline constexpr usize max_movie_note_bytes = usize{16} << 20;
inline constexpr usize max_movie_line_bytes = usize{1} << 20;

struct Subtitle {
    u32 frame = 0;
    std::string text;

    friend bool operator==(const Subtitle&, const Subtitle&) = default;
};

// A named frame, and another take of the run. The lab makes both.
using Marker = Subtitle;

struct Take {
    std::string name;
    u16 level = 0;
    std::string jump{};
    std::vector<Input> inputs{};

    friend bool operator==(const Take&, const Take&) = default;
};

struct Movie {
    InputLog log;

    std::string game;
    std::string author;
    std::vector<std::string> comments;
    std::vector<Subtitle> subtitles;
    u32 rerecords = 0;

    // Sixty's own facts. A movie from another emulator has none of them.
    std::optional<u64> rules_hash;
    u16 level = 0;
    std::string jump;
    std::vector<std::byte> battery;
    std::vector<Marker> markers;
    std::vector<Take> branches;

    // Why it cannot be replayed, if so.
    std::string unplayable_because;
    // What was dropped in reading it.
    std::vector<std::string> warnings;
};

// Why a movie's text cannot be read.
struct MovieError {
    usize line = 0;       // From 1. It is 0 if the whole file is at fault.
    std::string message;  // The cause, and then how to mend it.
};

}  // namespace sixty
