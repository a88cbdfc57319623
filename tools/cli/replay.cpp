#include "sixty/core/console/ram_map.hpp"
#include "sixty/core/replay/playback.hpp"
#include "sixty/tools/cli/commands.hpp"
#include "sixty/tools/cli/progress_line.hpp"
#include "sixty/tools/compiler/fault_error.hpp"
#include "sixty/tools/formats/png.hpp"
#include "sixty/tools/formats/video.hpp"
#include "sixty/tools/formats/wav.hpp"
#include "sixty/tools/system/error.hpp"
#include "sixty/tools/system/text.hpp"

namespace sixty::cli {
namespace {

Samples mix(Console& console) {
    Samples samples;
    console.mix(samples);
    return samples;
}

// Quotes a CSV field where needed, since a program's names and labels may hold any character.
std::string csv_field(const std::string& text) {
    if (text.find_first_of(",\"") == std::string::npos) return text;
    std::string quoted = "\"";
    for (const char letter : text) quoted.append(letter == '"' ? 2 : 1, letter);
    return quoted + '"';
}

class Trace {
public:
    // Prints the CSV header row, unless `names` is empty.
    Trace(const ProgramTables& program, const std::vector<std::string>& names) {
        if (names.empty()) return;
        const std::vector<RamValue> values = list_values(program.ram);
        std::string heading = "frame";
        for (const std::string& name : names) add_columns(values, trim(name));
        for (const RamValue& column : columns_) heading += ',' + csv_field(column.name);
        fmt::print("{}\n", heading);
    }

    void print_row(usize frame, const Ram& ram) const {
        if (columns_.empty()) return;
        std::string row = std::to_string(frame);
        for (const RamValue& column : columns_) row += ',' + csv_field(column.text(ram));
        fmt::print("{}\n", row);
    }

private:
    // The name of an array or a struct stands for all its values. An unknown name throws an Error.
    void add_columns(const std::vector<RamValue>& values, std::string_view name) {
        const usize before = columns_.size();
        for (const auto test : {&RamValue::matches, &RamValue::is_part_of}) {
            for (const RamValue& value : values) {
                if ((value.*test)(name)) columns_.push_back(value);
            }
            if (columns_.size() > before) return;
        }
        columns_.push_back(values[find_name(name, names_of(values), "RAM field", "--trace")]);
    }

    std::vector<RamValue> columns_;
};

void print_result(const ReplayOptions& options, const Console& console, const Playback& playback,
                  usize missing_frames) {
    const std::string_view outcome = pick(outcome_names, index_of(console.outcome()));
    const usize unchecked = options.ignore_sync ? playback.frame() : playback.unchecked_frames();
    const auto desync = options.ignore_sync ? std::nullopt : playback.first_desync();
    if (options.json) {
        fmt::print(
            R"({{"frames": {}, "ram_hash": "{:016x}", "outcome": "{}", "unchecked_frames": {}, "desync_frame": {}{}{}}})"
            "\n",
            playback.frame(), ram_hash(console.ram()), outcome, unchecked,
            desync ? std::to_string(*desync) : "null",
            missing_frames > 0 ? fmt::format(R"(, "missing_frames": {})", missing_frames) : "",
            console.fault() ? fmt::format(R"(, "fault": "{}")", explain(*console.fault())) : "");
    } else if (options.trace.empty()) {
        std::string sync =
            unchecked == 0 ? "in sync" : fmt::format("{} frames unchecked", unchecked);
        if (missing_frames > 0 && playback.finished()) sync = "cut short";
        if (desync) sync = "out of sync";
        if (console.fault()) sync = "stopped by a fault";
        fmt::print("{} frames, {}, RAM hash {:016x}, {}\n", playback.frame(), outcome,
                   ram_hash(console.ram()), sync);
    }
}

// ffmpeg needs the whole sound before the first picture, so the movie is run once for each.
void write_video(const Path& path, const Console& start, const Movie& movie, usize frames) {
    if (frames == 0) throw Error(path, "would have no frames. Give a longer movie, or --frames");
    std::optional<WavWriter> sound;
    if (VideoWriter::has_sound(path)) {
        // finish() is never called on this writer, so its temporary file is removed afterwards.
        sound.emplace(path.string() + ".wav", frames);
        Console console = start;
        for (Playback playback(movie.log); playback.frame() < frames;) {
            playback.step(console);
            throw_if_fault(console.game().program(), console.fault());
            sound->add(mix(console));
        }
    }

    VideoWriter video(path, sound ? sound->working_path() : Path());
    ProgressLine progress;
    Console console = start;
    Picture picture;
    for (Playback playback(movie.log); playback.frame() < frames;) {
        playback.step(console);
        throw_if_fault(console.game().program(), console.fault());
        console.render(picture);
        video.add(picture);
        progress.show(fmt::format("video: frame {} of {}", playback.frame(), frames));
    }
    video.finish();
}

}  // namespace

Status replay(const ReplayOptions& options, const Context& context) {
    const GameLoader& loader = context.loader;
    Movie movie = read_movie(options.movie);
    const Game game = loader.open_for(options.cart, movie.rules_hash);
    introduce_movie(movie, options.movie, game, options.start);
    Monitor monitor = log_printer();
    Console console(game, boot_for(game, movie, options.start, options.movie), &monitor);
    const usize frames = options.frames.value_or(movie.log.size());
    if (frames > movie.log.size()) {
        tell(fmt::format("{}: ends at frame {}, so the rest runs with no button held",
                         options.movie, movie.log.size()));
    }

    if (!options.video.empty()) write_video(options.video, console, movie, frames);
    std::optional<WavWriter> wav;
    if (!options.wav.empty()) wav.emplace(options.wav, frames);
    const Trace trace(game.program(), options.trace);
    Playback playback(movie.log);
    trace.print_row(0, console.ram());
    while (playback.frame() < frames && !console.fault()) {
        playback.step(console, &monitor);
        if (console.fault()) break;
        trace.print_row(playback.frame(), console.ram());
        if (wav) wav->add(mix(console));
    }
    if (wav && !console.fault()) wav->finish();

    if (!options.screenshot.empty()) {
        Picture picture;
        console.render(picture);
        write_png(options.screenshot, to_image(picture));
    }
    print_result(options, console, playback, movie.missing_frames);
    throw_if_fault(game.program(), console.fault());
    if (options.ignore_sync || !playback.first_desync()) return Status::fine;
    tell(
        fmt::format("{}: {}. If the change is meant, refresh the sync record with `sixty convert "
                    "MOVIE NEW --resync CART`",
                    options.movie, desync_notice(*playback.first_desync())));
    return Status::check_failed;
}

}  // namespace sixty::cli
