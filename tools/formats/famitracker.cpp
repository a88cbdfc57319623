#include "sixty/tools/formats/famitracker.hpp"

#include <algorithm>
#include <cctype>

#include "sixty/tools/system/error.hpp"
#include "sixty/tools/system/text.hpp"

namespace sixty::famitracker {
namespace {

// These are the tracker's own limits.
constexpr usize max_tracks = 64;
constexpr usize max_channels = 32;
constexpr usize max_effects = 4;
constexpr usize max_envelope_steps = 256;
// This limit is Sixty's own.
constexpr usize max_module_bytes = usize{8} << 20;

bool is_empty_cell(std::string_view word) {
    return word.find_first_not_of('.') == std::string_view::npos;
}

class Reader {
public:
    Reader(const Path& path, const SourceFolder& folder)
        : contents_(folder.read(path, max_module_bytes)), lines_(contents_) {
        module_.file = path;
    }

    Module read() && {
        while (const auto line = lines_.next()) {
            rest_ = *line;
            std::string command(take_word(rest_));
            for (char& letter : command)
                letter = static_cast<char>(std::toupper(static_cast<u8>(letter)));
            read_setting(command);
            read_content(command);
        }
        if (module_.tracks.empty()) {
            throw Error(module_.file,
                        "has no TRACK, so it is not a FamiTracker text export. Use File > "
                        "Export text, and keep the file as UTF-8");
        }
        for (const Track& track : module_.tracks) {
            if (track.orders.empty()) {
                throw Error(module_.file, "track \"{}\" has no ORDER line. Export it again",
                            track.name);
            }
        }
        for (const int number : groove_tracks_) {
            if (number <= std::ssize(module_.tracks)) module_.tracks[number - 1].uses_groove = true;
        }
        module_.ticks_a_second = custom_rate_ != 0 ? custom_rate_ : machine_rate_;
        return std::move(module_);
    }

private:
    [[noreturn]] void fail(std::string_view found, std::string_view wanted) const {
        throw Error(fmt::format("{}:{}", module_.file.string(), lines_.number()),
                    "expected {}, but found {}. Mend the line, or export the file again", wanted,
                    found.empty() ? "nothing" : fmt::format("\"{:.20}\"", found));
    }

    int to_number(std::string_view word, std::string_view what, int least, int most,
                  int base) const {
        const auto value = parse_number<int>(word, base);
        if (value && *value >= least && *value <= most) return *value;
        fail(word, base == 16 ? fmt::format("{} from {:02X} to {:02X}", what, least, most)
                              : fmt::format("{} from {} to {}", what, least, most));
    }

    int decimal(std::string_view what, int least, int most) {
        return to_number(take_word(rest_), what, least, most, 10);
    }
    int hex(std::string_view what) { return to_number(take_word(rest_), what, 0, 255, 16); }

    void colon() {
        if (const std::string_view word = take_word(rest_); word != ":") fail(word, "a colon");
    }

    // Returns the rest of the line without its enclosing quotes. A doubled quote stands for one.
    std::string quoted() const {
        std::string_view inner = rest_;
        if (inner.size() >= 2 && inner.starts_with('"') && inner.ends_with('"'))
            inner = inner.substr(1, inner.size() - 2);
        std::string text;
        for (usize index = 0; index < inner.size();
             index += inner.substr(index, 2) == "\"\"" ? 2 : 1)
            text += inner[index];
        return text;
    }

    Track& track() {
        if (module_.tracks.empty()) fail("pattern data", "a TRACK line first");
        return module_.tracks.back();
    }

    // A command that neither read_setting nor read_content handles is ignored, since the console
    // has no use for it.
    void read_setting(const std::string& command) {
        if (command == "TITLE") module_.title = quoted();
        if (command == "AUTHOR") module_.author = quoted();
        if (command == "MACHINE") machine_rate_ = decimal("a machine", 0, 2) == 1 ? 50 : 60;
        if (command == "FRAMERATE") custom_rate_ = decimal("a frame rate", 0, 800);
        if (command == "SPLIT") module_.lowest_tempo = decimal("a split", 0, 255);
        if (command == "USEGROOVE") {
            colon();
            while (!rest_.empty()) groove_tracks_.push_back(decimal("a track", 1, max_tracks));
        }
    }

    void read_content(const std::string& command) {
        if (command == "MACRO") read_envelope();
        if (command == "INST2A03") read_instrument();
        if (command == "TRACK") read_track();
        if (command == "ORDER") read_order();
        if (command == "PATTERN") pattern_ = hex("a pattern");
        if (command == "ROW") read_row();
    }

    void read_envelope() {
        const int kind = decimal("an envelope kind", 0, envelope_kinds - 1);
        const int number = decimal("an envelope", 0, 255);
        Envelope envelope;
        envelope.loop = decimal("a loop point", -1, 255);
        envelope.release = decimal("a release point", -1, 255);
        envelope.setting = decimal("a setting", 0, 255);
        colon();
        while (!rest_.empty()) {
            if (envelope.values.size() == max_envelope_steps) fail(rest_, "at most 256 steps");
            envelope.values.push_back(decimal("a step", -128, 255));
        }
        module_.envelopes[{kind, number}] = std::move(envelope);
    }

    void read_instrument() {
        Instrument& instrument = module_.instruments[decimal("an instrument", 0, 255)];
        for (int& envelope : instrument) envelope = decimal("an envelope", -1, 255);
    }

    void read_track() {
        if (module_.tracks.size() == max_tracks) fail("another", "at most 64 tracks");
        Track& added = module_.tracks.emplace_back();
        added.rows = decimal("a pattern length", 1, 256);
        added.speed = decimal("a speed", 0, 255);
        added.tempo = decimal("a tempo", 0, 255);
        added.name = quoted();
        pattern_ = 0;
    }

    void read_order() {
        auto& orders = track().orders;
        const usize number = hex("an order");
        colon();
        orders.resize(std::max(orders.size(), number + 1));
        orders[number].clear();
        do {
            if (orders[number].size() == max_channels) fail(rest_, "at most 32 channels");
            orders[number].push_back(hex("a pattern"));
        } while (!rest_.empty());
    }

    void read_row() {
        std::vector<Cell>& cells = track().cells[{pattern_, hex("a row")}];
        cells.clear();
        do {
            if (cells.size() == max_channels) fail(rest_, "at most 32 channels");
            colon();
            cells.push_back(read_cell());
        } while (!rest_.empty());
        const usize channels = track().orders.empty() ? 0 : track().orders.back().size();
        if (cells.size() < channels)
            fail(std::to_string(cells.size()), fmt::format("{} channels", channels));
    }

    Cell read_cell() {
        Cell cell;
        read_note(take_word(rest_), cell);
        const std::string_view instrument = take_word(rest_);
        // Dn-FamiTracker's && keeps the instrument that is playing.
        if (instrument != ".." && instrument != "&&")
            cell.instrument = to_number(instrument, "an instrument", 0, 255, 16);
        if (const std::string_view volume = take_word(rest_); volume != ".") {
            cell.volume = to_number(volume, "a volume", 0, 15, 16);
        }
        while (!rest_.empty() && !rest_.starts_with(':')) {
            const std::string_view word = take_word(rest_);
            if (is_empty_cell(word)) continue;
            if (word.size() != 3 || cell.effects.size() == max_effects)
                fail(word, "up to 4 effects such as A04");
            cell.effects.push_back({static_cast<char>(std::toupper(static_cast<u8>(word[0]))),
                                    to_number(word.substr(1), "an effect value", 0, 255, 16)});
        }
        return cell;
    }

    void read_note(std::string_view word, Cell& cell) const {
        constexpr std::string_view wanted = "a note such as C#4";
        if (word.size() != 3) fail(word, wanted);
        if (is_empty_cell(word)) return;
        cell.action = Cell::Action::note;
        if (word == "---") {
            cell.action = Cell::Action::cut;
        } else if (word == "===") {
            cell.action = Cell::Action::release;
        } else if (word[0] == '^') {
            cell.action = Cell::Action::echo;
        } else if (word[2] == '#') {
            cell.note = to_number(word.substr(0, 1), "a noise pitch", 0, 15, 16);
        } else {
            const usize semitone =
                std::string_view("C D EF G A B")
                    .find(static_cast<char>(std::toupper(static_cast<u8>(word[0]))));
            const usize accidental = std::string_view("b-#").find(word[1]);
            if (semitone == std::string_view::npos || accidental == std::string_view::npos)
                fail(word, wanted);
            cell.note = 12 * to_number(word.substr(2), "an octave", 0, 9, 10) +
                        static_cast<int>(semitone + accidental) - 1;
        }
    }

    std::string contents_;
    Lines lines_;
    std::string_view rest_;
    Module module_;
    std::vector<int> groove_tracks_;
    int pattern_ = 0;
    int machine_rate_ = 60;
    int custom_rate_ = 0;
};

}  // namespace

const Cell& Track::cell(usize order, int row, usize channel) const {
    static const Cell empty;
    if (channel >= orders[order].size()) return empty;
    const auto found = cells.find({orders[order][channel], row});
    return found != cells.end() && channel < found->second.size() ? found->second[channel] : empty;
}

Module read_module(const Path& path, const SourceFolder& folder) {
    return Reader(path, folder).read();
}

}  // namespace sixty::famitracker
