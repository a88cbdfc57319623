#include <algorithm>
#include <iterator>

#include <fmt/format.h>

#include "sixty/tools/formats/base64.hpp"
#include "sixty/tools/formats/fm2.hpp"
#include "sixty/tools/formats/text.hpp"

namespace sixty {
namespace {

constexpr usize frames_per_sync_line = frames_per_second;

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
    const auto comment = [&](std::string_view subject, const std::string& value) {
        if (!value.empty()) text += fmt::format("comment {}{}\n", subject, printable(value));
    };
    comment("author ", movie.author);
    for (const std::string& remark : movie.comments) {
        // The prefix keeps a remark from being read back as one of the facts.
        const bool like_a_fact =
            remark.find("sixty-") != std::string::npos ||
            (movie.author.empty() && remark.find("author") != std::string::npos);
        comment(like_a_fact ? "sixty-text " : "", remark);
    }
    if (movie.rules_hash) comment("sixty-rules ", fmt::format("{:016x}", hash));
    if (movie.level != 0) comment("sixty-level ", std::to_string(movie.level));
    comment("sixty-jump ", movie.jump);
    comment("sixty-battery ", encode_base64(as_text(movie.battery)));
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

// `before` is the number of frames already in the file.
void format_frames(std::string& text, View<LoggedFrame> frames, usize before) {
    for (const LoggedFrame& frame : frames) format_record(text, frame.input);
    for (usize index = 0; index < frames.size(); ++index) {
        if (!frames[index].sync) continue;
        fmt::format_to(std::back_inserter(text), "comment sixty-sync {} ", before + index + 1);
        for (; index < frames.size() && frames[index].sync; ++index) {
            fmt::format_to(std::back_inserter(text), "{:08x}", *frames[index].sync);
        }
        text += '\n';
    }
}

}  // namespace

std::string format_fm2(const Movie& movie) {
    std::string text = format_header(movie);
    for (usize first = 0; first < movie.log.size(); first += frames_per_sync_line) {
        const usize count = std::min(frames_per_sync_line, movie.log.size() - first);
        format_frames(text, std::span(movie.log).subspan(first, count), first);
    }
    return text;
}

Fm2Recorder::Fm2Recorder(const Path& path, const Movie& movie) : file_(path) {
    file_.append(format_header(movie));
    waiting_.reserve(frames_per_sync_line);
}

void Fm2Recorder::add(const LoggedFrame& frame) {
    waiting_.push_back(frame);
    if (waiting_.size() == frames_per_sync_line) flush();
}

void Fm2Recorder::flush() {
    std::string text;
    format_frames(text, waiting_, written_);
    written_ += waiting_.size();
    waiting_.clear();
    file_.append(text);
}

}  // namespace sixty
