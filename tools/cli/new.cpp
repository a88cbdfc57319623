// A new game is a copy of the blank template, or of a bundled game's source cut down to its first
// level. Files in that game's starter/ folder are added to the copy, and replace those of the same
// name. Its cart.changes holds lines that replace those with the same key in cart.toml.
#include <random>

#include "sixty/tools/cli/commands.hpp"
#include "sixty/tools/compiler/toolchain.hpp"
#include "sixty/tools/formats/toml.hpp"
#include "sixty/tools/golden/suite.hpp"
#include "sixty/tools/loader/editor_files.hpp"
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

// The program's name goes into C++, TOML and the names of files, so it keeps to plain characters.
std::string program_name_for(const Path& folder, const GameLoader& loader) {
    std::string name;
    for (const char letter : lower_case(title_for(folder).substr(0, 48))) {
        if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
            name += letter;
        } else if (!name.empty() && !name.ends_with('-')) {
            name += '-';
        }
    }
    if (name.ends_with('-')) name.pop_back();
    if (name.empty()) return "game";
    return loader.is_bundled(name) ? "my-" + name : name;
}

std::string advice_for(const ProgramTables& program) {
    return fmt::format(
        "# Run `sixty play . --watch` here, then change anything and save.\n{}"
        "# `sixty test .` checks that it plays as before.\n\n",
        program.solver_inputs.empty() ? ""
                                      : "# `sixty solve .` checks that the level can be beaten.\n");
}

std::string first_level_only(const std::string& manifest, const std::string& title) {
    std::string text = "\n";
    int levels = 0;
    for (Lines lines(manifest); const auto line = lines.next();) {
        if (line->starts_with("[[levels]]") && ++levels > 1) break;
        if (line->starts_with("demo = ")) continue;
        text += (line->starts_with("title = ") && text.find("\ntitle = ") == std::string::npos
                     ? "title = " + toml_string(title) + id_line()
                     : std::string(*line)) +
                '\n';
    }
    return text.substr(1) + "# For another level, add a [[levels]] like that one.\n";
}

std::string with_changes(std::string manifest, const std::string& changes) {
    for (Lines lines(changes); const auto line = lines.next();) {
        const usize start =
            manifest.find(fmt::format("\n{}=", line->substr(0, line->find('=')))) + 1;
        manifest.replace(start, manifest.find('\n', start) - start, *line);
    }
    return manifest;
}

void write_sources(const Path& source, const Path& folder, const GameLoader& loader) {
    // Packing a full copy shows which files the first level needs.
    const Path trial = weakly_canonical(absolute(folder)) / ".trial";
    std::vector<Path> starter = files_under(source / "starter");
    const bool has_changes = std::erase(starter, "cart.changes") > 0;
    copy_files(source, trial, files_under(source));
    copy_files(source / "starter", trial, starter);
    write_file(trial / "cart.toml",
               with_changes(first_level_only(read_file(trial / "cart.toml"), title_for(folder)),
                            has_changes ? read_file(source / "starter/cart.changes") : ""));
    FileLog read;
    loader.observed_by([&](const Path& path) { read.note(path); }).pack_folder(trial);
    std::vector<Path> needed = files_under(trial);
    std::erase_if(needed, [&](const Path& file) {
        return !read.has(trial / file) && std::ranges::count(starter, file) == 0;
    });
    copy_files(trial, folder, needed);
    remove_all(trial);
}

void set_code(const Path& folder, const std::string& code) {
    std::string manifest = read_file(folder / "cart.toml");
    if (manifest.find("\ncode = ") != std::string::npos) return;
    manifest.insert(manifest.find("\nrevision = ") + 1,
                    fmt::format("code = {}\n", toml_string(code)));
    write_file(folder / "cart.toml", manifest);
}

// Names the starter's C++ file, if it has one. Without a toolchain the key is left out so that the
// game still plays, and the packer's unused-file warning says what to add.
void name_starter_code(const Path& folder) {
    const std::vector<Path> sources = list_files(folder, ".cpp");
    if (!sources.empty() && compiler::Toolchain::is_present())
        set_code(folder, sources[0].filename());
}

// Gives the folder a copy of the rules under its own name. Any copy that came from starter/ is
// removed, along with its CMake file.
void adopt_code(const Path& source, const Path& folder, const std::string& old_name,
                const std::string& name) {
    if (is_directory(source / "rules")) {
        for (const Path& file : list_files(folder, ".cpp")) remove(file);
        remove(folder / "CMakeLists.txt");
        copy_files(source / "rules", folder / "rules", files_under(source / "rules"));
        set_code(folder, "rules");
    }
    for (const Path& file : files_under(folder)) {
        if (file.extension() != ".cpp" && file.extension() != ".hpp" && file != "cart.toml")
            continue;
        std::string text = read_file(folder / file);
        text = replace_all(text, fmt::format("\"sixty/roms/{}/rules/", old_name), "\"");
        text = replace_all(text, fmt::format("namespace sixty::{}", old_name),
                           "namespace sixty::game");
        for (const char* const key : {".name", "program"})
            text = replace_all(text, fmt::format("{} = \"{}\"", key, old_name),
                               fmt::format("{} = \"{}\"", key, name));
        write_file(folder / file, text);
    }
}

// Returns the solver's best run, or two idle seconds if the program has no solver hooks, since
// a search without them can take its whole time limit.
Movie first_run(const Game& game) {
    const Boot boot{.level = 1};
    Movie movie = blank_movie(game, boot);
    movie.log.resize(usize{2} * frames_per_second);
    if (!game.program().solver_inputs.empty())
        movie.log = solver::solve(game, boot, {.hold = 8, .threads = threads_or_cores(0)}).log;
    return movie;
}

void write_game(const NewOptions& options, const Path& source, const GameLoader& loader) {
    const Path folder = options.folder;
    const std::string cart = absolute(folder);
    const bool own_code = options.code || options.game.empty();
    if (own_code) compiler::Toolchain::find(options.folder);
    write_sources(source, folder, loader);
    // The level is solved before the rules are copied, since built-in code is far faster.
    const Game game = loader.open(cart);
    const Movie movie = first_run(game);
    if (own_code) {
        adopt_code(source, folder, std::string(game.program().name),
                   program_name_for(folder, loader));
    } else {
        name_starter_code(folder);
    }
    write_file(folder / "cart.toml", advice_for(game.program()) + read_file(folder / "cart.toml"));
    write_editor_files(folder, game.program().schema);
    write_file(folder / ".gitignore", "/build/\nfailure/\n*.tiled-session\n");
    const Path golden_folder = folder / "tests/first-level";
    golden::make_case(golden_folder, cart, movie, {}, loader);
    golden::update(golden::read_case(golden_folder), loader);
}

}  // namespace

Status new_game(const NewOptions& options, const Context& context) {
    const GameLoader& loader = context.loader;
    const Path source = options.game.empty() ? loader.bundled_file("templates/blank")
                                             : loader.bundled_source(options.game);
    if (!is_directory(source))
        throw Error(source, "is missing. Use the `sixty` that was installed with it");
    const Path folder = options.folder;
    if (exists(folder) && !(is_directory(folder) && fs::is_empty(folder)))
        throw Error(folder, "already exists, and is not an empty folder. Give a new name");
    const bool was_there = exists(folder);
    try {
        // Nothing in the copy is the user's yet, so there is nothing to warn about.
        write_game(options, source, loader.without_warnings());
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
