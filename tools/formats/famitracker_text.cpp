#include <algorithm>
#include <cctype>
#include <unordered_map>

#include "sixty/tools/formats/famitracker_parsers.hpp"
#include "sixty/tools/system/error.hpp"
#include "sixty/tools/system/text.hpp"

namespace sixty::famitracker {
namespace {

constexpr usize max_envelope_steps = 256;
// The trackers have four effect columns, but FamiStudio writes every effect that a note needs.
constexpr usize max_effects = 16;

bool is_empty_cell(std::string_view word) {
    return word.find_first_not_of('.') == std::string_view::npos;
}

// Returns the comment that opens a text export, such as "FamiTracker text export 0.4.2".
std::optional<std::string_view> text_export_heading(std::string_view bytes) {
    const std::string_view line = trim(Lines(bytes.substr(0, 80)).next().value_or(""));
    if (!line.starts_with('#') || line.find("FamiTracker text export") == std::string_view::npos)
        return std::nullopt;
    return trim(line.substr(1));
}

class TextExportReader {
public:
    TextExportReader(std::string_view text, const Path& path) : lines_(text) {
        module_.file = path;
        module_.format = text_export_heading(text).value_or("FamiTracker text export");
        module_.from_fork = !module_.format.starts_with("FamiTracker");
    }

    Module read() && {
        while (const auto line = lines_.next()) {
            rest_ = *line;
            std::string command(take_word(rest_));
            if (command.empty() || command.starts_with('#')) continue;
            for (char& letter : command)
                letter = static_cast<char>(std::toupper(static_cast<u8>(letter)));
            read_command(command);
        }
        if (module_.tracks.empty()) {
            throw Error(
                module_.file,
                "has no song in it: it is not a FamiTracker text export with a TRACK, nor a "
                "module. Use the .ftm, .0cc or .dnm file, or a text export kept as UTF-8");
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
        if (unknown_lines_ > 1) {
            module_.warnings.back() += fmt::format(". The file has {} such lines", unknown_lines_);
        }
        module_.ticks_a_second = ticks_a_second(pal_, custom_rate_);
        return std::move(module_);
    }

private:
    std::string place() const {
        return fmt::format("{}:{}", module_.file.string(), lines_.number());
    }

    // Only the first is named, since pasted text may run to many lines.
    void note_unknown(const std::string& command) {
        if (unknown_lines_++ > 0) return;
        module_.warnings.push_back(fmt::format(
            "{}: \"{:.20}\" is not a FamiTracker command, so the line is left out. Mend "
            "it, or start it with #",
            place(), command));
    }

    [[noreturn]] void fail(std::string_view found, std::string_view wanted) const {
        throw Error(place(), "expected {}, but found {}. Mend the line, or export the file again",
                    wanted, found.empty() ? "nothing" : fmt::format("\"{:.20}\"", found));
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

    void read_command(const std::string& command) {
        using Reader = TextExportReader;
        // These are all the commands that FamiTracker and its forks export. The console has no use
        // for those with no handler.
        static const std::unordered_map<std::string_view, void (Reader::*)()> handlers = {
            {"TITLE", &Reader::read_title},
            {"AUTHOR", &Reader::read_author},
            {"MACHINE", &Reader::read_machine},
            {"FRAMERATE", &Reader::read_frame_rate},
            {"SPLIT", &Reader::read_split},
            {"VIBRATO", &Reader::read_vibrato_style},
            {"LINEARPITCH", &Reader::read_pitch_mode},
            {"TUNING", &Reader::read_tuning},
            {"DETUNE", &Reader::read_detune},
            {"USEGROOVE", &Reader::read_groove_use},
            {"MACRO", &Reader::read_envelope},
            {"INST2A03", &Reader::read_instrument},
            {"TRACK", &Reader::read_track},
            {"ORDER", &Reader::read_order},
            {"PATTERN", &Reader::read_pattern},
            {"ROW", &Reader::read_row},
            {"COLUMNS", nullptr},
            {"COPYRIGHT", nullptr},
            {"COMMENT", nullptr},
            {"EXPANSION", nullptr},
            {"PLAYBACKRATE", nullptr},
            {"N163CHANNELS", nullptr},
            {"MACROVRC6", nullptr},
            {"MACRON163", nullptr},
            {"MACROS5B", nullptr},
            {"DPCMDEF", nullptr},
            {"DPCM", nullptr},
            {"GROOVE", nullptr},
            {"INSTVRC6", nullptr},
            {"INSTVRC7", nullptr},
            {"INSTFDS", nullptr},
            {"INSTN163", nullptr},
            {"INSTS5B", nullptr},
            {"KEYDPCM", nullptr},
            {"FDSWAVE", nullptr},
            {"FDSMOD", nullptr},
            {"FDSMACRO", nullptr},
            {"N163WAVE", nullptr},
            {"BOOKMARK", nullptr},
            {"JSON", nullptr},
            {"USEEXTERNALOPLL", nullptr},
            {"OPLLPATCH", nullptr},
        };
        const auto found = handlers.find(command);
        if (found == handlers.end()) return note_unknown(command);
        if (found->second != nullptr) (this->*found->second)();
    }

    void read_title() { module_.title = quoted(); }
    void read_author() { module_.author = quoted(); }
    void read_machine() { pal_ = decimal("a machine", 0, 2) == 1; }
    void read_frame_rate() { custom_rate_ = decimal("a frame rate", 0, max_ticks_a_second); }
    void read_split() { module_.lowest_tempo = decimal("a split", 0, 255); }
    void read_vibrato_style() { module_.old_vibrato = decimal("a vibrato style", 0, 1) == 0; }
    void read_pitch_mode() { module_.linear_pitch = decimal("a pitch mode", 0, 1) == 1; }
    void read_pattern() { pattern_ = hex("a pattern"); }

    void read_tuning() {
        module_.tuning_cents = 100 * decimal("semitones", -12, 12);
        module_.tuning_cents += decimal("cents", -100, 100);
    }

    void read_groove_use() {
        colon();
        while (!rest_.empty()) groove_tracks_.push_back(decimal("a track", 1, max_tracks));
    }

    void read_detune() {
        const int table = decimal("a chip", 0, 255);
        const int octave = decimal("an octave", 0, note_count / 12 - 1);
        const int note = 12 * octave + decimal("a note", 0, 11);
        const int offset = decimal("an offset", INT16_MIN, INT16_MAX);
        if (table == detune_table(pal_)) module_.detune[note] = offset;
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
        // FamiStudio writes a one-step sustain this way. Only the forks would go on to repeat the
        // steps after it.
        if (!module_.from_fork && envelope.loop == envelope.release) envelope.loop = -1;
        module_.envelopes[{kind, number}] = std::move(envelope);
    }

    void read_instrument() {
        Instrument& instrument = module_.instruments[decimal("an instrument", 0, 255)];
        for (int& envelope : instrument) envelope = decimal("an envelope", -1, 255);
    }

    void read_track() {
        if (module_.tracks.size() == max_tracks)
            throw Error(place(), "is past the limit of {} tracks. Split the song file", max_tracks);
        Track& added = module_.tracks.emplace_back();
        added.rows = decimal("a pattern length", 1, max_rows);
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
        Track& current = track();
        const int row = hex("a row");
        usize cells = 0;
        do {
            if (cells == max_channels) fail(rest_, "at most 32 channels");
            colon();
            current.set_cell(cells++, pattern_, row, read_cell());
        } while (!rest_.empty());
        const usize channels = current.orders.empty() ? 0 : current.orders.back().size();
        if (cells < channels) fail(std::to_string(cells), fmt::format("{} channels", channels));
    }

    Cell read_cell() {
        Cell cell;
        read_note(take_word(rest_), cell);
        const std::string_view instrument = take_word(rest_);
        cell.legato = instrument == "&&";
        if (instrument != ".." && !cell.legato)
            cell.instrument = to_number(instrument, "an instrument", 0, 255, 16);
        if (const std::string_view volume = take_word(rest_); volume != ".") {
            cell.volume = to_number(volume, "a volume", 0, 15, 16);
        }
        while (!rest_.empty() && !rest_.starts_with(':')) {
            const std::string_view word = take_word(rest_);
            if (is_empty_cell(word)) continue;
            if (word.size() != 3) fail(word, "an effect such as A04");
            if (cell.effects.size() == max_effects) fail(word, "at most 16 effects in a cell");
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

    Lines lines_;
    std::string_view rest_;
    Module module_;
    std::vector<int> groove_tracks_;
    usize unknown_lines_ = 0;
    int pattern_ = 0;
    bool pal_ = false;
    int custom_rate_ = 0;
};

}  // namespace

Module parse_text_export(std::string_view text, const Path& path) {
    return TextExportReader(text, path).read();
}

}  // namespace sixty::famitracker
