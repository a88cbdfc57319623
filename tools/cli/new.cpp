// A new game is a copy of a bundled game's source, cut down to its first level. Files in that
// game's starter/ folder are added to the copy, and replace those of the same name.
#include <random>

#include "sixty/tools/cli/commands.hpp"
#include "sixty/tools/cli/editor_files.hpp"
#include "sixty/tools/compiler/toolchain.hpp"
#include "sixty/tools/formats/toml.hpp"
#include "sixty/tools/golden/suite.hpp"
#include "sixty/tools/solver/solver.hpp"
#include "sixty/tools/system/error.hpp"
#include "sixty/tools/system/file_log.hpp"
#include "sixty/tools/system/text.hpp"

namespace sixty::cli {
namespace {

namespace fs = std::filesystem;

// The title is the folder's name, truncated if necessary at a UTF-8 character boundary.
std::string title_for(const Path& folder) {
    const std::string title = printable(canonical(folder).filename());
    usize size = std::min(title.size(), sizeof(Name));
    while (size < title.size() && continues_character(title[size])) --size;
    return title.substr(0, size);
}

std::string id_line() {
    std::random_device random;
    return fmt::format("\nid = \"{:08x}{:08x}\" # Keeps this game's saves apart from any other's",
                       random(), random());
}

std::string first_level_only(const std::string& manifest, const std::string& title) {
    std::string text =
        "# Run `sixty play . --watch` here, then change anything and save.\n"
        "# `sixty solve .` checks that the level can be beaten, and `sixty test .` that it plays "
        "as before.\n\n";
    int levels = 0;
    for (Lines lines(manifest); const auto line = lines.next();) {
        if (line->starts_with("[[levels]]") && ++levels > 1) break;
        if (line->starts_with("demo = ")) continue;
        text += (line->starts_with("title = ") && text.find("\ntitle = ") == std::string::npos
                     ? "title = " + toml_string(title) + id_line()
                     : std::string(*line)) +
                '\n';
    }
    return text + "# For another level, add a [[levels]] like that one.\n";
}

void write_sources(const Path& source, const Path& folder, const GameLoader& loader) {
    // Packing a full copy shows which files the first level needs.
    const Path trial = folder / ".trial";
    const std::vector<Path> starter = files_under(source / "starter");
    copy_files(source, trial, files_under(source));
    copy_files(source / "starter", trial, starter);
    write_file(trial / "cart.toml",
               first_level_only(read_file(trial / "cart.toml"), title_for(folder)));
    FileLog read;
    loader.observed_by([&](const Path& path) { read.note(path); }).pack_folder(trial);
    std::vector<Path> needed = files_under(trial);
    std::erase_if(needed, [&](const Path& file) {
        return !read.has(trial / file) && std::ranges::count(starter, file) == 0;
    });
    copy_files(trial, folder, needed);
    remove_all(trial);
}

// Adds a `code` key to cart.toml for the starter's C++ file. Without a toolchain the key is left
// out so that the game still plays, and the packer's unused-file warning says what to add.
void name_own_code(const Path& folder) {
    const std::vector<Path> sources = list_files(folder, ".cpp");
    if (sources.empty() || !compiler::Toolchain::is_present()) return;
    std::string manifest = read_file(folder / "cart.toml");
    manifest.insert(manifest.find("\nrevision = ") + 1,
                    fmt::format("code = {}\n", toml_string(sources[0].filename())));
    write_file(folder / "cart.toml", manifest);
}

// Writes a golden case from the solver's best run, or from two idle seconds if the program does not
// support the solver.
void write_golden_case(const Path& folder, const GameLoader& loader) {
    const std::string cart = absolute(folder);
    const Game game = loader.open(cart);
    const Boot boot{.level = 1};
    Movie movie = blank_movie(game, boot);
    movie.log.resize(usize{2} * frames_per_second);
    if (!game.program().solver_inputs.empty())
        movie.log = solver::solve(game, boot, {.hold = 8, .threads = threads_or_cores(0)}).log;
    const Path golden_folder = folder / "tests/first-level";
    golden::make_case(golden_folder, cart, movie, {}, loader);
    golden::update(golden::read_case(golden_folder), loader);
}

}  // namespace

Status new_game(const NewOptions& options, const Context& context) {
    const GameLoader& loader = context.loader;
    const Path source = loader.bundled_source(options.game);
    const Path folder = options.folder;
    if (exists(folder) && !(is_directory(folder) && fs::is_empty(folder)))
        throw Error(folder, "already exists, and is not an empty folder. Give a new name");
    const bool was_there = exists(folder);
    try {
        // Nothing in the copy is the user's yet, so there is nothing to warn about.
        const GameLoader quiet = loader.without_warnings();
        write_sources(source, folder, quiet);
        write_editor_files(folder, loader.open(options.game).program().schema);
        write_file(folder / ".gitignore", "/build/\nfailure/\n*.tiled-session\n");
        write_golden_case(folder, quiet);
        name_own_code(folder);
    } catch (...) {
        // A partly written folder would make the next attempt fail, so it is cleared.
        std::error_code ignored;
        for (const auto& entry : fs::directory_iterator(folder, ignored))
            remove_all(entry, ignored);
        if (!was_there) remove(folder, ignored);
        throw;
    }
    fmt::print(
        "Made {}. In that folder, run `sixty play . --watch`, and open game.tiled-project in "
        "Tiled.\n",
        printable(folder));
    return Status::fine;
}

}  // namespace sixty::cli
