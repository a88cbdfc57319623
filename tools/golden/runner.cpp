#include "sixty/tools/golden/runner.hpp"

#include <map>

#include <fmt/format.h>

#include "sixty/core/console/ram_map.hpp"
#include "sixty/core/replay/playback.hpp"
#include "sixty/tools/compiler/fault_error.hpp"
#include "sixty/tools/formats/movie_file.hpp"
#include "sixty/tools/formats/wav.hpp"
#include "sixty/tools/golden/baseline_files.hpp"
#include "sixty/tools/golden/picture_difference.hpp"
#include "sixty/tools/golden/ram_text.hpp"
#include "sixty/tools/system/error.hpp"
#include "sixty/tools/system/text.hpp"

namespace sixty::golden {
namespace {

constexpr usize most_fields_listed = 12;

struct Capture {
    usize frame;
    Image picture;
    std::string ram;
};

// A CaseRun holds the actual results of running a case, to be compared with its baselines.
struct CaseRun {
    Game game;
    Movie movie;
    Boot boot;
    // A picture is over a hundred times the size of RAM, so each is drawn only when it is needed.
    std::map<usize, Ram> checked_frames{};
    std::vector<std::vector<Samples>> sounds{};  // One for each of the case's spans.
    std::optional<usize> first_desync{};
    std::vector<std::string> unmet{};  // A message for each expectation that failed.
};

Capture capture_of(const Game& game, usize frame, const Ram& ram) {
    Picture picture;
    game.render(ram, picture, SpriteLimit::eight_a_line);
    return {frame, to_image(picture), format_ram(game.program().ram, ram)};
}

// Returns what was missing from the movie or dropped from it, such as the end of a file that was
// cut.
std::vector<std::string> notes_on(const Movie& movie, const Path& file) {
    std::vector<std::string> notes;
    notes.reserve(movie.warnings.size());
    for (const std::string& warning : movie.warnings)
        notes.push_back(file.filename().string() + ": " + warning);
    return notes;
}

void record_sound(const Case& golden, Console& console, usize frame, CaseRun& replay) {
    Samples samples;
    console.mix(samples);
    for (usize index = 0; index < golden.sounds.size(); ++index) {
        const Span span = golden.sounds[index];
        if (frame >= span.first && frame <= span.last) replay.sounds[index].push_back(samples);
    }
}

void check_expectations(const Case& golden, const Console& console, usize frame, CaseRun& replay) {
    for (const Expectation& expectation : golden.expectations) {
        if (expectation.frame != frame) continue;
        const std::vector<RamValue> values = list_values(console.game().program().ram);
        const std::string actual =
            values[find_name(expectation.field, names_of(values), "RAM field", expectation.place)]
                .text(console.ram());
        const auto number = parse_decimal(actual);
        if (actual != expectation.value &&
            (!number || number != parse_decimal(expectation.value))) {
            replay.unmet.push_back(fmt::format("frame {}: {} is {}, but the case states {}", frame,
                                               expectation.field, actual, expectation.value));
        }
    }
}

// For a bundled game, a check uses the released cartridge that the movie was recorded on, while an
// update uses the current one.
CaseRun run(const Case& golden, const GameLoader& loader, bool updating) {
    Movie movie = read_movie(golden.movie);
    CaseRun replay{
        loader.open_for(golden.cart, updating ? std::nullopt : movie.rules_hash, golden.folder),
        std::move(movie),
        {}};
    replay.boot = boot_for(replay.game, replay.movie, golden.start, golden.movie);
    drop_sync_of_other_layout(replay.movie, replay.game);
    usize last_sound = 0;
    for (const Span span : golden.sounds) last_sound = std::max(last_sound, span.last);
    usize last = std::max(last_sound, golden.frames.empty() ? 0 : *golden.frames.rbegin());
    for (const Expectation& expectation : golden.expectations)
        last = std::max(last, expectation.frame);
    if (last > replay.movie.log.size()) {
        throw Error(golden.manifest(), "checks frame {}, but the movie has only {}. {}", last,
                    replay.movie.log.size(),
                    replay.movie.missing_frames > 0 ? "Its file is cut short, so restore it"
                                                    : "Check an earlier one");
    }
    replay.sounds.resize(golden.sounds.size());
    Console console(replay.game, replay.boot);
    Playback playback(replay.movie.log);
    for (;; playback.step(console)) {
        throw_if_fault(replay.game.program(), console.fault());
        if (playback.frame() > 0 && playback.frame() <= last_sound)
            record_sound(golden, console, playback.frame(), replay);
        if (golden.frames.contains(playback.frame()))
            replay.checked_frames.emplace(playback.frame(), console.ram());
        check_expectations(golden, console, playback.frame(), replay);
        if (playback.finished()) break;
    }
    if (golden.outcome && golden.outcome != console.outcome()) {
        replay.unmet.push_back(fmt::format("the outcome is {}, but the case states {}",
                                           outcome_names[index_of(console.outcome())],
                                           outcome_names[index_of(*golden.outcome)]));
    }
    replay.first_desync = playback.first_desync();
    return replay;
}

// Prepares a path in the failure folder. clear_failure_files has removed the generated files, so a
// file that is still there was edited by the user, and is set aside.
Path failure_file(const Path& file) {
    create_directories(file.parent_path());
    if (exists(file)) set_aside(file, "edited");
    return file;
}

Path baseline(const Path& file) {
    if (!exists(file))
        throw Error(file, "is missing. Make it with `sixty test --update`, then look at it");
    return file;
}

void check_capture(const Case& golden, const Capture& actual, Result& result,
                   std::set<std::string>& new_fields) {
    std::vector<std::string>& findings = result.findings;
    const usize frame = actual.frame;
    const Image expected = read_png(baseline(frame_file(golden.folder, frame, ".png")));
    const PictureDifference difference = compare_pictures(expected, actual.picture);
    const Path ram_file = baseline(frame_file(golden.folder, frame, ".txt"));
    const std::string expected_ram = read_file(ram_file);
    // Otherwise every field would count as new, and the case would check none.
    if (expected_ram.find('=') == std::string::npos && !actual.ram.empty())
        throw Error(ram_file,
                    "holds no RAM fields. Restore it, or make it with `sixty test --update`");
    const auto [fields, added] = compare_ram(expected_ram, actual.ram);
    new_fields.insert(added.begin(), added.end());
    if (difference.pixels == 0 && fields.empty()) return;

    for (const FieldDifference& field :
         std::span(fields).first(std::min(fields.size(), most_fields_listed))) {
        findings.push_back(fmt::format("frame {}: {} is {}, expected {}", frame, field.name,
                                       field.actual, field.expected));
    }
    if (fields.size() > most_fields_listed) {
        findings.push_back(fmt::format("frame {}: {} more fields differ", frame,
                                       fields.size() - most_fields_listed));
    }
    std::string wrong_size;
    if (expected.width != screen_width || expected.height != screen_height) {
        wrong_size = fmt::format(
            "the baseline is {}x{} px, but the screen is {}x{}. Restore it, or make it again with "
            "`sixty test --update`",
            expected.width, expected.height, screen_width, screen_height);
        findings.push_back(fmt::format("frame {}: {}", frame, wrong_size));
    } else if (difference.pixels > 0) {
        findings.push_back(fmt::format("frame {}: {} pixels differ", frame, difference.pixels));
    }

    result.mismatches.push_back({frame, difference.pixels, difference.areas, wrong_size});
    const Path folder = golden.failure_folder();
    write_png(failure_file(frame_file(folder, frame, "-expected.png")), expected);
    write_png(failure_file(frame_file(folder, frame, "-actual.png")), actual.picture);
    write_png(failure_file(frame_file(folder, frame, "-difference.png")), difference.image);
    write_file(failure_file(frame_file(folder, frame, "-actual.txt")), actual.ram);
}

void check_sound(const Case& golden, Span span, const std::vector<Samples>& actual,
                 Result& result) {
    const std::vector<Samples> expected = read_wav(baseline(sound_file(golden.folder, span, "")));
    if (expected == actual) return;
    const usize same = std::ranges::mismatch(actual, expected).in1 - actual.begin();
    result.findings.push_back(fmt::format("frame {}: the sound first differs", span.first + same));
    result.sound_mismatches.push_back({span, span.first + same});
    write_wav(failure_file(sound_file(golden.failure_folder(), span, "-expected")), expected);
    write_wav(failure_file(sound_file(golden.failure_folder(), span, "-actual")), actual);
}

void clear_failure_files(const Case& golden) {
    remove_generated_files(golden.failure_folder(), {});
    std::error_code holds_other_files;
    remove(golden.failure_folder(), holds_other_files);
}

// Returns whether the baseline file holds `content`, or false if it is missing or unreadable.
template <class Content>
bool holds(const Path& file, Content (*read)(const Path&), const Content& content) {
    try {
        return read(file) == content;
    } catch (const Error&) {
        return false;
    }
}

// Gives the movie this run's sync record. Returns whether that changed it.
bool refresh_movie(const Case& golden, const CaseRun& replay) {
    Movie movie = replay.movie;
    set_start_facts(movie, replay.game, replay.boot);
    record_sync(movie.log, replay.game, replay.boot);
    if (format_fm2(movie) == format_fm2(replay.movie)) return false;
    write_movie(golden.movie, movie);
    return true;
}

// Returns whether the movie is in the case's own folder. A movie elsewhere may be shared by cases
// that start differently, so its sync record is neither checked nor updated.
bool owns_movie(const Case& golden) {
    return equivalent(absolute(golden.movie).parent_path(), golden.folder);
}

}  // namespace

Result check(const Case& golden, const GameLoader& loader) {
    const CaseRun replay = run(golden, loader, false);
    clear_failure_files(golden);
    Result result;
    result.notes = notes_on(replay.movie, golden.movie);
    std::vector<std::string>& findings = result.findings;
    if (replay.first_desync && owns_movie(golden)) {
        if (const auto reason = explain_mismatch(replay.game, replay.movie, golden.start)) {
            findings.push_back("the movie " + *reason);
        }
        findings.push_back(fmt::format("frame {}: RAM first departs from the movie's sync record",
                                       *replay.first_desync));
    }
    findings.insert(findings.end(), replay.unmet.begin(), replay.unmet.end());
    result.general_findings = findings.size();
    for (usize index = 0; index < replay.sounds.size(); ++index)
        check_sound(golden, golden.sounds[index], replay.sounds[index], result);
    std::set<std::string> new_fields;
    for (const auto& [frame, ram] : replay.checked_frames)
        check_capture(golden, capture_of(replay.game, frame, ram), result, new_fields);
    if (!new_fields.empty())
        result.notes.push_back(
            fmt::format("new fields, which `--update` adds: {}", fmt::join(new_fields, ", ")));
    if (owns_movie(golden) && has_other_layout(replay.movie, replay.game))
        result.notes.push_back(fmt::format("the movie {}", other_layout_notice));
    return result;
}

Result update(const Case& golden, const GameLoader& loader) {
    const CaseRun replay = run(golden, loader, true);
    clear_failure_files(golden);
    Result result;
    result.notes = notes_on(replay.movie, golden.movie);
    result.findings = replay.unmet;
    result.general_findings = replay.unmet.size();
    // A run that fails the expectations in case.toml must not become the baseline.
    if (!replay.unmet.empty()) return result;
    std::vector<Path>& changed = result.changed;
    std::set<Path> current;
    for (const auto& [frame, frame_ram] : replay.checked_frames) {
        const Capture capture = capture_of(replay.game, frame, frame_ram);
        const Path picture = frame_file(golden.folder, capture.frame, ".png");
        const Path ram = frame_file(golden.folder, capture.frame, ".txt");
        if (!holds(picture, read_png, capture.picture))
            write_png(changed.emplace_back(picture), capture.picture);
        if (!exists(ram) || !compare_ram(read_file(ram), capture.ram).is_same()) {
            write_file(changed.emplace_back(ram), capture.ram);
        }
        current.insert({picture, ram});
    }
    for (usize index = 0; index < replay.sounds.size(); ++index) {
        const Path file = sound_file(golden.folder, golden.sounds[index], "");
        if (!holds(file, read_wav, replay.sounds[index]))
            write_wav(changed.emplace_back(file), replay.sounds[index]);
        current.insert(file);
    }
    for (const Path& file : remove_generated_files(golden.folder, current)) changed.push_back(file);
    // Another emulator's movie is not rewritten, since that would drop the header keys that Sixty
    // does not use.
    const bool foreign = !replay.movie.rules_hash && !replay.movie.game.empty();
    if (owns_movie(golden) && !foreign && refresh_movie(golden, replay))
        changed.push_back(golden.movie);
    return result;
}

}  // namespace sixty::golden
