#include "sixty/core/movie/movie_builder.hpp"

#include <utility>

#include "sixty/core/movie/base64.hpp"
#include "sixty/core/movie/input_runs.hpp"

namespace sixty {
namespace {

constexpr usize hash_digits = 8;

// A movie has a hash for every frame. A table reads them several times faster than `parse_number`.
std::optional<u32> parse_hash(std::string_view text) {
    static constexpr auto digit_values = [] {
        std::array<i8, 256> table{};
        table.fill(-1);
        for (i8 value = 0; value < 16; ++value)
            table["0123456789abcdef"[value]] = table["0123456789ABCDEF"[value]] = value;
        return table;
    }();
    // A letter that is no digit sets the sign, which the remaining shifts cannot clear.
    i64 hash = 0;
    for (usize index = 0; index < hash_digits; ++index)
        hash = hash << 4 | digit_values[static_cast<u8>(text[index])];
    return hash < 0 ? std::nullopt : std::optional(static_cast<u32>(hash));
}

}  // namespace

void MovieBuilder::fail(usize line, std::string message) {
    if (!error_) error_ = {line, std::move(message)};
}

void MovieBuilder::fail_at_number(std::string_view text, usize line, std::string_view what) {
    constexpr usize longest_quote = 40;
    fail(line, std::string("\"")
                   .append(text.substr(0, longest_quote))
                   .append("\" is not a valid ")
                   .append(what)
                   .append(". Mend or remove the line"));
}

bool MovieBuilder::has_room_for_frame() {
    if (movie_.log.size() < max_movie_frames) return true;
    fail(0,
         "has more than the limit of " + std::to_string(max_movie_frames) + " frames. Shorten it");
    return false;
}

void MovieBuilder::repeat_frame() {
    const Input input = movie_.log.back().input;
    if (has_room_for_frame()) movie_.log.emplace_back().input = input;
}

void MovieBuilder::add_frame(const std::array<Pad, 4>& pads, bool reset, bool power) {
    if (!has_room_for_frame()) return;
    if ((pads[2] | pads[3]) != Pad{} && !std::exchange(warned_of_pads_, true))
        movie_.warnings.emplace_back("pads 3 and 4 were dropped: Sixty has two");
    movie_.log.push_back({{{pads[0], pads[1]}, reset, power}});
}

void MovieBuilder::add_comment(std::string_view comment, usize line) {
    std::string_view value = comment;
    const std::string_view subject = take_word(value);
    if (subject == "sixty-sync") return read_sync_line(value, line);
    // Branches have a limit of their own.
    if (subject != "sixty-branch-input") count_note(comment);
    if (subject == "sixty-format") {
        if (number<u32>(value, line, "format") > 1)
            fail(0, "was made by a newer Sixty. Update Sixty to play it");
    } else if (subject == "sixty-length") {
        // The file may have been cut just before the number.
        if (!value.empty()) stated_length_ = number<u32>(value, line, "length");
    } else if (read_start_fact(subject, value, line)) {
        return;
    } else if (subject == "sixty-marker") {
        const auto frame = number<u32>(take_word(value), line, "frame number");
        movie_.markers.push_back({frame, std::string(value)});
    } else if (subject == "sixty-branch" || subject == "sixty-branch-jump" ||
               subject == "sixty-branch-input") {
        read_branch_line(subject, value, line);
    } else if (subject == "sixty-unplayable") {
        movie_.unplayable_because = value;
    } else if (subject == "author" && movie_.author.empty()) {
        movie_.author = value;
    } else if (!subject.empty()) {
        movie_.comments.emplace_back(subject == "sixty-text" ? value : comment);
    }
}

std::string MovieBuilder::read_battery_text(std::string_view value, usize line) {
    const auto bytes = decode_base64(value);
    if (!bytes) fail(line, "the battery bytes are not base64. Restore the line");
    return bytes.value_or("");
}

bool MovieBuilder::read_start_fact(std::string_view subject, std::string_view value, usize line) {
    if (subject == "sixty-rules") {
        movie_.rules_hash = number<u64>(value, line, "rules hash", 16);
    } else if (subject == "sixty-layout") {
        movie_.layout_hash = number<u64>(value, line, "layout hash", 16);
    } else if (subject == "sixty-code") {
        movie_.code_hash = number<u64>(value, line, "code hash", 16);
    } else if (subject == "sixty-level") {
        movie_.level = number<u16>(value, line, "level");
    } else if (subject == "sixty-jump") {
        movie_.jump = value;
    } else if (subject == "sixty-battery") {
        movie_.battery.bytes = to_bytes(read_battery_text(value, line));
    } else if (subject == "sixty-battery-values") {
        movie_.battery.named_values = read_battery_text(value, line);
    } else {
        return false;
    }
    return true;
}

void MovieBuilder::read_branch_line(std::string_view subject, std::string_view value, usize line) {
    std::vector<Take>& branches = movie_.branches;
    if (subject == "sixty-branch") {
        const auto level = number<u16>(take_word(value), line, "level");
        branches.push_back({std::string(value), level});
    } else if (subject == "sixty-branch-jump" && !branches.empty()) {
        branches.back().jump = value;
    } else if (branches.empty() ||
               !parse_input_runs(value, branches.back().inputs, room_for_branches_)) {
        fail(line, "this branch is malformed, or takes the branches past their limit of " +
                       std::to_string(max_branch_frames) + " frames. Mend or remove the line");
    }
}

void MovieBuilder::read_sync_line(std::string_view value, usize line) {
    // If the recorder was killed, the line may be cut short anywhere.
    if (value.empty()) return;
    const auto first = number<u64>(take_word(value), line, "frame number");
    if (first == 0 || first > max_movie_frames) return;
    auto frame = static_cast<usize>(first);
    const usize last = std::min(frame - 1 + value.size() / hash_digits, max_movie_frames);
    if (last > movie_.log.size()) early_sync_.resize(std::max(early_sync_.size(), last));
    for (; frame <= last; ++frame, value.remove_prefix(hash_digits)) {
        const std::string_view text = value.substr(0, hash_digits);
        const std::optional<u32> hash = parse_hash(text);
        if (!hash) return fail_at_number(text, line, "RAM hash");
        (frame <= movie_.log.size() ? movie_.log[frame - 1].sync : early_sync_[frame - 1]) = *hash;
    }
}

void MovieBuilder::count_note(std::string_view text) {
    note_bytes_ += text.size();
    if (++notes_ <= max_movie_notes && note_bytes_ <= max_movie_note_bytes) return;
    fail(0, "has more than the limit of " + std::to_string(max_movie_notes) +
                " comments and subtitles, or " + std::to_string(max_movie_note_bytes >> 20) +
                " MiB of them. Remove some");
}

std::variant<Movie, MovieError> MovieBuilder::finish() && {
    if (error_) return *error_;
    // If a frame has two hashes, the later one counts.
    for (usize index = 0; index < std::min(early_sync_.size(), movie_.log.size()); ++index) {
        if (!movie_.log[index].sync) movie_.log[index].sync = early_sync_[index];
    }
    // Frames that were added are no loss. They only count as unchecked.
    if (lacks_frames()) {
        movie_.missing_frames = stated_length_ - movie_.log.size();
        movie_.warnings.push_back(
            "is cut short: it has " + std::to_string(movie_.log.size()) + " of the " +
            std::to_string(stated_length_) +
            " frames that it was saved with. If that is meant, remove its sixty-length comment");
    }
    return std::move(movie_);
}

}  // namespace sixty
