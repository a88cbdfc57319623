#include "sixty/tools/formats/movie_comments.hpp"

#include <fmt/format.h>

#include "sixty/tools/formats/base64.hpp"
#include "sixty/tools/formats/input_runs.hpp"
#include "sixty/tools/system/error.hpp"
#include "sixty/tools/system/text.hpp"

namespace sixty {

void format_comments(std::string& text, std::string_view prefix, const Movie& movie) {
    const auto add = [&](std::string_view subject, const std::string& value) {
        if (!value.empty()) text += fmt::format("{}{}{}\n", prefix, subject, printable(value));
    };
    for (const std::string& remark : movie.comments) {
        // This keeps a remark from being read back as one of the facts.
        const bool like_a_fact =
            remark.find("sixty-") != std::string::npos ||
            (movie.author.empty() && remark.find("author") != std::string::npos);
        add(like_a_fact ? "sixty-text " : "", remark);
    }
    if (movie.rules_hash) add("sixty-rules ", fmt::format("{:016x}", *movie.rules_hash));
    if (movie.level != 0) add("sixty-level ", std::to_string(movie.level));
    add("sixty-jump ", movie.jump);
    add("sixty-battery ", encode_base64(as_text(movie.battery)));
    add("sixty-unplayable ", movie.obstacle);
    for (const Marker& marker : movie.markers)
        add("sixty-marker ", fmt::format("{} {}", marker.frame, marker.text));
    for (const Take& branch : movie.branches) {
        add("sixty-branch ", fmt::format("{} {}", branch.level, branch.name));
        add("sixty-branch-jump ", branch.jump);
        for (const std::string& line : format_input_runs(branch.inputs))
            add("sixty-branch-input ", line);
    }
}

void format_sync(std::string& text, std::string_view prefix, View<LoggedFrame> frames,
                 usize before) {
    for (usize index = 0; index < frames.size();) {
        if (!frames[index].sync) {
            ++index;
            continue;
        }
        fmt::format_to(std::back_inserter(text), "{}sixty-sync {} ", prefix, before + index + 1);
        for (const usize end = std::min(index + frames_per_sync_line, frames.size());
             index < end && frames[index].sync; ++index) {
            fmt::format_to(std::back_inserter(text), "{:08x}", *frames[index].sync);
        }
        text += '\n';
    }
}

template <class T>
T CommentReader::number(std::string_view text, std::string_view what, int base) const {
    if (const auto value = parse_number<T>(text, base)) return *value;
    throw Error(fmt::format("{}:{}", name_, line_number_),
                "\"{:.40}\" is not a valid {}. Mend or remove the line", text, what);
}

void CommentReader::read(std::string_view comment, usize line_number, Movie& movie) {
    line_number_ = line_number;
    std::string_view value = comment;
    const std::string_view subject = take_word(value);
    if (subject == "sixty-sync") return read_sync_line(value);
    // Branches have a limit of their own.
    if (subject != "sixty-branch-input") count_note(comment);
    if (subject == "sixty-format") {
        if (number<u32>(value, "format") > 1)
            throw Error(name_, "was made by a newer Sixty. Update Sixty to play it");
    } else if (subject == "sixty-rules") {
        movie.rules_hash = number<u64>(value, "rules hash", 16);
    } else if (subject == "sixty-level") {
        movie.level = number<u16>(value, "level");
    } else if (subject == "sixty-jump") {
        movie.jump = value;
    } else if (subject == "sixty-battery") {
        const auto bytes = decode_base64(value);
        if (!bytes)
            throw Error(fmt::format("{}:{}", name_, line_number_),
                        "the battery bytes are not base64. Restore the line");
        movie.battery = to_bytes(*bytes);
    } else if (subject == "sixty-marker") {
        const auto frame = number<u32>(take_word(value), "frame number");
        movie.markers.push_back({frame, std::string(value)});
    } else if (subject == "sixty-branch" || subject == "sixty-branch-jump" ||
               subject == "sixty-branch-input") {
        read_branch_line(subject, value, movie);
    } else if (subject == "sixty-unplayable") {
        movie.obstacle = value;
    } else if (subject == "author" && movie.author.empty()) {
        movie.author = value;
    } else if (!subject.empty()) {
        movie.comments.emplace_back(subject == "sixty-text" ? value : comment);
    }
}

void CommentReader::read_branch_line(std::string_view subject, std::string_view value,
                                     Movie& movie) {
    if (subject == "sixty-branch") {
        const auto level = number<u16>(take_word(value), "level");
        movie.branches.push_back({std::string(value), level});
    } else if (subject == "sixty-branch-jump" && !movie.branches.empty()) {
        movie.branches.back().jump = value;
    } else if (movie.branches.empty() ||
               !parse_input_runs(value, movie.branches.back().inputs, room_for_branches_)) {
        throw Error(fmt::format("{}:{}", name_, line_number_),
                    "this branch is malformed, or takes the branches past their limit of {} "
                    "frames. Mend or remove the line",
                    max_branch_frames);
    }
}

void CommentReader::read_sync_line(std::string_view value) {
    constexpr usize digits = 8;
    // A kill can cut the line short anywhere.
    if (value.empty()) return;
    usize frame = number<usize>(take_word(value), "frame number");
    if (frame == 0 || frame > max_movie_frames) return;
    const usize last = std::min(frame - 1 + value.size() / digits, max_movie_frames);
    sync_.resize(std::max(sync_.size(), last));
    for (; frame <= last; ++frame, value.remove_prefix(digits))
        sync_[frame - 1] = number<u32>(value.substr(0, digits), "RAM hash", 16);
}

void CommentReader::count_note(std::string_view line) {
    note_bytes_ += line.size();
    if (++notes_ > max_movie_notes || note_bytes_ > max_movie_note_bytes) {
        throw Error(
            name_,
            "has more than the limit of {} comments and subtitles, or {} MiB of them. Remove some",
            max_movie_notes, max_movie_note_bytes >> 20);
    }
}

void CommentReader::attach_sync_record(Movie& movie) const {
    for (usize index = 0; index < std::min(sync_.size(), movie.log.size()); ++index)
        movie.log[index].sync = sync_[index];
}

}  // namespace sixty
