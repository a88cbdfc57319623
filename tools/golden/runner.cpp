#include "sixty/tools/golden/runner.hpp"

#include "sixty/core/replay/playback.hpp"
#include "sixty/tools/formats/error.hpp"
#include "sixty/tools/formats/fm2.hpp"
#include "sixty/tools/golden/picture_difference.hpp"
#include "sixty/tools/golden/ram_text.hpp"

namespace sixty::golden {
namespace {

constexpr usize most_fields_listed = 12;

struct Snapshot {
    usize frame;
    Image picture;
    std::string ram;
};

// What a case gives today.
struct Take {
    Game game;
    Movie movie;
    Boot boot;
    std::vector<Snapshot> snapshots{};
    std::optional<usize> first_desync{};
};

Take run(const Case& golden, const Shelf& shelf) {
    Take take{shelf.open(golden.cart, golden.folder), read_fm2(golden.movie), {}};
    take.boot = boot_for(take.game, take.movie, golden.start, golden.movie);
    if (*golden.frames.rbegin() > take.movie.log.size()) {
        throw Error(golden.manifest(),
                    "checks frame {}, but the movie has only {}. Check an earlier one",
                    *golden.frames.rbegin(), take.movie.log.size());
    }
    Console console(take.game, take.boot);
    Playback playback(take.movie.log);
    for (;; playback.step(console)) {
        if (golden.frames.contains(playback.frame())) {
            Picture picture;
            console.render(picture);
            take.snapshots.push_back({playback.frame(), to_image(picture),
                                      format_ram(take.game.program().ram, console.ram())});
        }
        if (playback.finished()) break;
    }
    take.first_desync = playback.first_desync();
    return take;
}

Path frame_file(const Path& folder, usize frame, std::string_view ending) {
    return folder / fmt::format("frame-{:06}{}", frame, ending);
}

Path baseline(const Path& file) {
    if (!exists(file))
        throw Error(file, "is missing. Make it with `sixty test --update`, then look at it");
    return file;
}

void check_snapshot(const Case& golden, const Snapshot& actual,
                    std::vector<std::string>& findings) {
    const usize frame = actual.frame;
    const Image expected = read_png(baseline(frame_file(golden.folder, frame, ".png")));
    const PictureDifference difference = compare_pictures(expected, actual.picture);
    const auto fields =
        compare_ram(read_file(baseline(frame_file(golden.folder, frame, ".txt"))), actual.ram);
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
    if (difference.pixels > 0)
        findings.push_back(fmt::format("frame {}: {} pixels differ", frame, difference.pixels));

    const Path folder = golden.failure_folder();
    create_directories(folder);
    write_png(frame_file(folder, frame, "-expected.png"), expected);
    write_png(frame_file(folder, frame, "-actual.png"), actual.picture);
    write_png(frame_file(folder, frame, "-difference.png"), difference.image);
    write_file(frame_file(folder, frame, "-actual.txt"), actual.ram);
}

// Removes the files of ours in a folder that are not among `kept`, and returns them.
std::vector<Path> remove_stale(const Path& folder, const std::set<Path>& kept) {
    std::vector<Path> removed;
    for (const char* extension : {".png", ".txt"}) {
        for (const Path& file : list_files(folder, extension)) {
            if (!file.filename().string().starts_with("frame-") || kept.contains(file)) continue;
            remove(file);
            removed.push_back(file);
        }
    }
    return removed;
}

void clear_evidence(const Case& golden) {
    remove_stale(golden.failure_folder(), {});
    std::error_code holds_other_files;
    remove(golden.failure_folder(), holds_other_files);
}

bool shows(const Path& file, const Image& picture) {
    try {
        return read_png(file) == picture;
    } catch (const Error&) {
        return false;
    }
}

// Gives the movie this run's sync record. Returns whether that changed it.
bool refresh_movie(const Case& golden, const Take& take) {
    Movie movie = take.movie;
    const Movie facts = blank_movie(take.game, take.boot);
    movie.rules_hash = facts.rules_hash;
    movie.level = facts.level;
    movie.jump = facts.jump;
    record_sync(movie.log, take.game, take.boot);
    if (format_fm2(movie) == format_fm2(take.movie)) return false;
    write_file(golden.movie, format_fm2(movie));
    return true;
}

// A movie kept elsewhere may serve other cases, with other starts, and is only a source of input.
bool owns_movie(const Case& golden) {
    return equivalent(absolute(golden.movie).parent_path(), golden.folder);
}

}  // namespace

std::vector<std::string> check(const Case& golden, const Shelf& shelf) {
    const Take take = run(golden, shelf);
    clear_evidence(golden);
    std::vector<std::string> findings;
    if (take.first_desync && owns_movie(golden)) {
        if (const auto reason = explain_mismatch(take.game, take.movie, golden.start)) {
            findings.push_back("the movie " + *reason);
        }
        findings.push_back(fmt::format("frame {}: RAM first departs from the movie's sync record",
                                       *take.first_desync));
    }
    for (const Snapshot& snapshot : take.snapshots) check_snapshot(golden, snapshot, findings);
    return findings;
}

std::vector<Path> update(const Case& golden, const Shelf& shelf) {
    const Take take = run(golden, shelf);
    clear_evidence(golden);
    std::vector<Path> changed;
    std::set<Path> current;
    for (const Snapshot& snapshot : take.snapshots) {
        const Path picture = frame_file(golden.folder, snapshot.frame, ".png");
        const Path ram = frame_file(golden.folder, snapshot.frame, ".txt");
        if (!shows(picture, snapshot.picture))
            write_png(changed.emplace_back(picture), snapshot.picture);
        if (!exists(ram) || !compare_ram(read_file(ram), snapshot.ram).empty()) {
            write_file(changed.emplace_back(ram), snapshot.ram);
        }
        current.insert({picture, ram});
    }
    for (const Path& file : remove_stale(golden.folder, current)) changed.push_back(file);
    // Another emulator's movie stays as it is, since writing it again would drop its own keys.
    const bool foreign = !take.movie.rules_hash && !take.movie.game.empty();
    if (owns_movie(golden) && !foreign && refresh_movie(golden, take))
        changed.push_back(golden.movie);
    return changed;
}

}  // namespace sixty::golden
