#include "sixty/core/movie/movie_comments.hpp"

#include "sixty/core/base/strings.hpp"
#include "sixty/core/movie/base64.hpp"
#include "sixty/core/movie/input_runs.hpp"

namespace sixty {

void format_comments(std::string& text, std::string_view prefix, const Movie& movie) {
    const auto add = [&](std::string_view subject, const std::string& value) {
        if (!value.empty()) text.append(prefix).append(subject).append(printable(value)) += '\n';
    };
    for (const std::string& remark : movie.comments) {
        // This keeps a remark from being read back as metadata.
        const bool like_a_fact =
            remark.find("sixty-") != std::string::npos ||
            (movie.author.empty() && remark.find("author") != std::string::npos);
        add(like_a_fact ? "sixty-text " : "", remark);
    }
    if (movie.rules_hash) add("sixty-rules ", hex_digits(*movie.rules_hash, 16));
    if (movie.layout_hash) add("sixty-layout ", hex_digits(*movie.layout_hash, 16));
    if (movie.code_hash) add("sixty-code ", hex_digits(*movie.code_hash, 16));
    if (movie.level != 0) add("sixty-level ", std::to_string(movie.level));
    add("sixty-jump ", movie.jump);
    add("sixty-battery ", encode_base64(as_text(movie.battery.bytes)));
    add("sixty-battery-values ", encode_base64(movie.battery.named_values));
    add("sixty-unplayable ", movie.unplayable_because);
    for (const Marker& marker : movie.markers)
        add("sixty-marker ", std::to_string(marker.frame) + ' ' + marker.text);
    for (const Take& branch : movie.branches) {
        add("sixty-branch ", std::to_string(branch.level) + ' ' + branch.name);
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
        text.append(prefix).append("sixty-sync ").append(std::to_string(before + index + 1)) += ' ';
        for (const usize end = std::min(index + frames_per_sync_line, frames.size());
             index < end && frames[index].sync; ++index) {
            text += hex_digits(*frames[index].sync, 8);
        }
        text += '\n';
    }
}

}  // namespace sixty
