#include <algorithm>

#include <fmt/format.h>

#include "sixty/tools/formats/base64.hpp"
#include "sixty/tools/formats/fm2.hpp"
#include "sixty/tools/formats/movie_comments.hpp"
#include "sixty/tools/system/error.hpp"
#include "sixty/tools/system/text.hpp"

namespace sixty {
namespace {

std::string format_header(const Movie& movie) {
    // FCEUX only warns about the checksum, and uses the GUID only to match its own states.
    const u64 hash = movie.rules_hash.value_or(0);
    const std::array<u64, 2> checksum{hash, 0};
    std::string text = fmt::format(
        "version 3\nemuVersion 20605\nrerecordCount {}\npalFlag 0\nromFilename {}\n"
        "romChecksum base64:{}\nguid {:08X}-{:04X}-{:04X}-0000-000000000060\n"
        "fourscore 0\nport0 1\nport1 1\nport2 0\n",
        movie.rerecords, printable(movie.game),
        encode_base64(as_text(std::as_bytes(std::span(checksum)))), hash >> 32, hash >> 16 & 0xFFFF,
        hash & 0xFFFF);
    if (!movie.author.empty()) text += fmt::format("comment author {}\n", printable(movie.author));
    format_comments(text, "comment ", movie);
    for (const Subtitle& subtitle : movie.subtitles)
        text += fmt::format("subtitle {} {}\n", subtitle.frame, printable(subtitle.text));
    return text;
}

void format_record(std::string& text, Input input) {
    constexpr std::string_view letters = "RLDUTSBA";
    text += '|';
    text += static_cast<char>('0' + (input.reset ? 1 : 0) + (input.power ? 2 : 0));
    for (const Pad pad : input.pads) {
        text += '|';
        for (usize column = 0; column < letters.size(); ++column) {
            text += (pad.bits & 0x80 >> column) != 0 ? letters[column] : '.';
        }
    }
    text += "||\n";
}

}  // namespace

std::string format_fm2_frames(View<LoggedFrame> frames, usize before) {
    std::string text;
    for (usize first = 0; first < frames.size(); first += frames_per_sync_line) {
        const View<LoggedFrame> second =
            frames.subspan(first, std::min(frames_per_sync_line, frames.size() - first));
        for (const LoggedFrame& frame : second) format_record(text, frame.input);
        format_sync(text, "comment ", second, before + first);
    }
    return text;
}

std::string format_fm2(const Movie& movie) {
    if (movie.log.size() > max_movie_frames)
        throw Error("the run", "is past a movie's limit of {} frames. Start a new one",
                    max_movie_frames);
    return format_header(movie) + format_fm2_frames(movie.log, 0);
}

}  // namespace sixty
