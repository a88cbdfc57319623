#include <algorithm>
#include <array>

#include "sixty/core/movie/fm2.hpp"
#include "sixty/core/movie/movie_builder.hpp"

namespace sixty {
namespace {

class Fm2Reader {
public:
    Fm2Reader(std::string_view start, NextPiece next_piece)
        : next_piece_(std::move(next_piece)),
          rest_(start),
          ends_in_newline_(start.ends_with('\n')) {}

    std::variant<Movie, MovieError> read(usize likely_size) && {
        std::string_view first = trim(take_line());
        while (first.empty() && !rest_.empty()) first = trim(take_line());
        if (take_word(first) != "version" || first != "3") {
            return MovieError{
                0,
                "is not an FM2 movie, which is UTF-8 text that starts with "
                "\"version 3\". Give a movie from `sixty play --record`, FCEUX or BizHawk"};
        }
        constexpr usize usual_frame_bytes = 24;
        movie_.log.reserve(std::min(likely_size / usual_frame_bytes, max_movie_frames));
        while (!rest_.empty() && wants_more()) {
            if (binary_ && rest_.starts_with('|')) {
                rest_.remove_prefix(1);
                do {
                    read_binary_records();
                } while (wants_more() && read_more());
                break;
            }
            const std::string_view whole_line = take_line();
            const std::string_view line = trim(whole_line);
            if (line.starts_with('|')) {
                read_record(line);
                read_repeats_of(whole_line);
            } else if (!line.empty() && !is_at_a_cut()) {
                read_header_line(line);
            }
        }
        return std::move(builder_).finish();
    }

private:
    enum class Device : u8 { none, pad, zapper };

    // Makes `rest_` at least twice as long, so that a long line is not searched many times over.
    // Returns false at the end of the file.
    bool read_more() {
        if (!next_piece_) return false;
        std::string longer(rest_);
        while (longer.size() <= 2 * rest_.size()) {
            const std::string_view piece = next_piece_();
            if (piece.empty()) {
                next_piece_ = nullptr;
                break;
            }
            longer += piece;
            ends_in_newline_ = piece.ends_with('\n');
        }
        rest_ = buffer_ = std::move(longer);
        return true;
    }

    // Returns the next line with its ending. Afterwards `rest_` is empty only at the end of the
    // file, or after a line that is too long, whose remainder is never read.
    std::string_view take_line() {
        for (;;) {
            Lines lines(rest_);
            const std::string_view text = lines.rest();
            if (lines.next().value_or("").size() > max_movie_line_bytes) {
                builder_.fail(line_number_ + 1, "this line is past the limit of " +
                                                    std::to_string(max_movie_line_bytes >> 20) +
                                                    " MiB. Remove it");
                return rest_ = {};
            }
            if (lines.rest().empty() && read_more()) continue;
            rest_ = lines.rest();
            ++line_number_;
            return text.substr(0, text.size() - rest_.size());
        }
    }

    bool wants_more() const { return movie_.log.size() < length_ && !builder_.error(); }
    // What is left of a header line that was cut would be misread, or blamed for the damage.
    bool is_at_a_cut() const {
        return rest_.empty() && !ends_in_newline_ && movie_.log.empty() && builder_.lacks_frames();
    }
    void fail(std::string message) { builder_.fail(line_number_, std::move(message)); }

    template <class T>
    T number(std::string_view text, std::string_view what) {
        return builder_.number<T>(text, line_number_, what);
    }

    void read_header_line(std::string_view value) {
        const std::string_view key = take_word(value);
        if (key == "comment") {
            builder_.add_comment(value, line_number_);
        } else if (key == "subtitle") {
            builder_.count_note(value);
            const auto frame = parse_number<u32>(take_word(value));
            if (frame) movie_.subtitles.push_back({*frame, std::string(value)});
        } else if (key == "saveram" && !value.empty()) {
            movie_.unplayable_because = "it starts from another emulator's saved game";
        } else if (key == "romFilename") {
            movie_.game = value;
        } else if (key == "rerecordCount") {
            movie_.rerecords = parse_number<u32>(value).value_or(0);
        } else if (key == "port0" || key == "port1") {
            ports_[key.back() - '0'] = static_cast<Device>(number<u8>(value, "device"));
        } else if (key == "fourscore") {
            four_pads_ = value == "1";
        } else if (key == "binary") {
            binary_ = value == "1";
        } else if (key == "length") {
            const auto length = number<i64>(value, "length");
            if (length >= 0) length_ = length;
        } else if (key == "savestate" && !value.empty()) {
            movie_.unplayable_because = "it starts from another emulator's save state";
        } else if (key.find('|') != std::string_view::npos) {
            // Skipping it as an unknown key would shift every later frame.
            fail("this record does not start with \"|\". Mend or remove the line");
        }
    }

    usize field_count() const { return four_pads_ ? 4 : 2; }
    Device device(usize field) const { return four_pads_ ? Device::pad : ports_[field]; }

    void read_record(std::string_view line) {
        // If the recorder was killed, the last record may be cut short.
        const bool last_line = rest_.empty();
        std::array<std::string_view, 5> fields;
        usize count = 0;
        for (line.remove_prefix(1); count <= field_count(); ++count) {
            // Fields are so short that std::find beats string_view::find, which calls memchr.
            const usize bar = std::find(line.begin(), line.end(), '|') - line.begin();
            if (bar == line.size()) break;
            fields[count] = line.substr(0, bar);
            line.remove_prefix(bar + 1);
        }
        if (count <= field_count() && last_line) return;
        if (count <= field_count()) {
            return fail("this record is cut short. It should look like |0|RLDUTSBA|||");
        }

        std::array<Pad, 4> pads{};
        for (usize field = 0; field < field_count(); ++field) {
            if (device(field) != Device::zapper) pads[field] = read_pad(fields[field + 1]);
        }
        add_record(fields[0] == "0" ? 0 : number<unsigned>(trim(fields[0]), "command number"),
                   pads);
    }

    // Buttons are held for many frames, so most records are the same as the one before. `record` is
    // the one just read, with its line ending.
    void read_repeats_of(std::string_view record) {
        if (!record.ends_with('\n')) return;
        while (wants_more() && rest_.size() > record.size() && rest_.starts_with(record)) {
            builder_.repeat_frame();
            rest_.remove_prefix(record.size());
            ++line_number_;
        }
    }

    // The record decides whether a pad is there, so a wrong port key cannot garble the input.
    Pad read_pad(std::string_view columns) {
        if (!columns.empty() && columns.size() != button_names.size()) {
            fail("a pad has " + std::to_string(columns.size()) +
                 " columns here. It needs 8: RLDUTSBA, with a dot for each button that is up");
        }
        unsigned bits = 0;
        for (const char column : columns)
            bits = bits << 1 | (column == '.' || column == ' ' ? 0 : 1);
        return {static_cast<u8>(bits)};
    }

    // Takes the whole records from `rest_`.
    void read_binary_records() {
        constexpr usize zapper_bytes = 12;
        while (wants_more()) {
            std::array<Pad, 4> pads{};
            usize size = 1;
            for (usize field = 0; field < field_count(); ++field) {
                if (device(field) == Device::zapper) size += zapper_bytes;
                if (device(field) != Device::pad) continue;
                if (size < rest_.size()) pads[field].bits = static_cast<u8>(rest_[size]);
                ++size;
            }
            if (size > rest_.size()) return;
            add_record(static_cast<u8>(rest_[0]), pads);
            rest_.remove_prefix(size);
        }
    }

    void add_record(unsigned commands, const std::array<Pad, 4>& pads) {
        builder_.add_frame(pads, (commands & 1) != 0, (commands & 2) != 0);
    }

    NextPiece next_piece_;  // It is null once the file has ended.
    std::string buffer_;
    std::string_view rest_;
    usize line_number_ = 0;
    bool ends_in_newline_;
    MovieBuilder builder_;
    Movie& movie_ = builder_.movie();
    std::array<Device, 2> ports_{Device::pad, Device::pad};
    u64 length_ = UINT64_MAX;
    bool four_pads_ = false;
    bool binary_ = false;
};

}  // namespace

std::variant<Movie, MovieError> read_fm2(std::string_view contents) {
    return Fm2Reader(contents, nullptr).read(contents.size());
}

std::variant<Movie, MovieError> read_fm2(std::string_view start, const NextPiece& next_piece,
                                         usize likely_size) {
    return Fm2Reader(start, next_piece).read(likely_size);
}

}  // namespace sixty
