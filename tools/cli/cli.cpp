#include "sixty/tools/cli/cli.hpp"

#include <cerrno>

#include <CLI/CLI.hpp>

#include "sixty/tools/cli/commands.hpp"
#include "sixty/tools/cli/run_catalog.hpp"
#include "sixty/tools/compiler/fault_error.hpp"
#include "sixty/tools/loader/cpu_choice.hpp"
#include "sixty/tools/solver/solver.hpp"
#include "sixty/tools/system/error.hpp"
#include "sixty/tools/system/text.hpp"
#include "sixty/tools/system/user_folders.hpp"

namespace sixty::cli {
namespace {

constexpr const char* cart_help = "A bundled game's name, a .cart file or a source folder";

struct Parser {
    CLI::App app{"Sixty: a small console with the limits of an NES", "sixty"};
    std::function<Status(const Context&)> chosen{};
    std::vector<std::function<void(FileClaims&)>> claims{};
    bool allow_outside = false;
    std::string cpu = "auto";

    // Returns the subcommand, and the options that its flags should fill.
    template <class Options>
    std::pair<CLI::App&, Options&> add(const char* name, const char* help,
                                       Status (*command)(const Options&, const Context&)) {
        auto options = std::make_shared<Options>();
        CLI::App* const subcommand = app.add_subcommand(name, help);
        subcommand
            ->add_flag("--allow-outside", allow_outside,
                       "Let a cartridge's sources name files outside its folder")
            ->group("Sources");
        subcommand
            ->add_option("--cpu", cpu, "How to run the rules: auto, interpreter or recompiler")
            ->type_name("CPU")
            ->group("Console");
        subcommand->callback([this, options, command] {
            chosen = [options, command](const Context& context) {
                return command(*options, context);
            };
        });
        return {*subcommand, *options};
    }

    // Every option that names a file is passed through one of these, so that no command can replace
    // a file that it reads. Each returns its argument.
    std::string& input(std::string& path) {
        claims.emplace_back([&path](FileClaims& files) { files.add_input(path); });
        return path;
    }
    std::string& output(std::string& path, FileKind kind) {
        claims.emplace_back([&path, kind](FileClaims& files) { claim_output(files, path, kind); });
        return path;
    }
    std::string& protected_output(std::string& path, const bool& force) {
        claims.emplace_back(
            [&path, &force](FileClaims& files) { claim_protected_output(files, path, force); });
        return path;
    }
};

// CLI11 would read "010" as octal and "-1" as a huge unsigned number.
CLI::Validator whole_number(i64 least, i64 most) {
    return {[=](std::string& text) {
                const auto value = parse_number<i64>(text);
                if (!value || *value < least || *value > most) {
                    return fmt::format("\"{}\" is not a whole number from {} to {}", text, least,
                                       most);
                }
                text = std::to_string(*value);
                return std::string();
            },
            ""};
}

// CLI11's own range validator accepts "nan", so this one is used instead.
CLI::Validator number_between(double least, double most) {
    return {[=](const std::string& text) {
                const auto value =
                    parse_decimal(std::string_view(text).substr(text.starts_with('+') ? 1 : 0));
                if (value >= least && value <= most) return std::string();
                return fmt::format("\"{}\" is not a number from {} to {}", text, least, most);
            },
            ""};
}

// Adds --level and --jump. If `needed` is given, both require that option.
void add_start_options(CLI::App& command, StartOptions& start, CLI::Option* needed = nullptr) {
    auto* const level =
        command.add_option("--level", start.level, "Start in play on this level, from 1")
            ->type_name("N")
            ->transform(whole_number(1, max_levels));
    auto* const jump =
        command.add_option("--jump", start.jump, "Use this jump on every level")->type_name("NAME");
    if (needed == nullptr) return;
    level->needs(needed);
    jump->needs(needed);
}

void add_play(Parser& parser) {
    auto [command, options] =
        parser.add("play", "Play in a window; with no CART, choose from a menu", play);
    auto* const cart = command.add_option("CART", options.cart, cart_help);
    add_start_options(command, options.start);
    command
        .add_option("--record", parser.protected_output(options.record, options.force),
                    "Record to this FM2 file")
        ->type_name("MOVIE");
    command.add_option("--movie", parser.input(options.movie), "Watch this movie, then play on")
        ->type_name("MOVIE");
    command.add_flag("--watch", options.watch, "Reload when a source file changes")->needs(cart);
    command.add_flag("--force", options.force, "Let --record replace an existing file");
    // Only an exported game passes this, so the help leaves it out.
    command.add_flag("--standalone", options.standalone)->group("");
}

void add_replay(Parser& parser) {
    auto [command, options] =
        parser.add("replay", "Run a movie with no window, and check its sync", replay);
    command.add_option("CART", options.cart, cart_help)->required();
    command.add_option("MOVIE", parser.input(options.movie), "An FM2, FM3, BK2 or TAStudio file")
        ->required();
    add_start_options(command, options.start);
    command.add_option("--frames", options.frames, "Stop after this many frames")
        ->type_name("N")
        ->transform(whole_number(0, max_movie_frames));
    auto* const trace =
        command
            .add_option("--trace", options.trace, "Print these RAM fields as CSV, a row a frame")
            ->type_name("FIELD,...")
            ->delimiter(',')
            ->allow_extra_args(false);
    command
        .add_option("--screenshot", parser.output(options.screenshot, png_file),
                    "Save the last frame")
        ->type_name("F.png");
    command.add_option("--wav", parser.output(options.wav, wav_file), "Save the sound")
        ->type_name("F.wav");
    command
        .add_option("--video", parser.output(options.video, video_file),
                    "Save a .gif, .mp4 or .webm, through ffmpeg")
        ->type_name("F");
    command.add_flag("--ignore-sync", options.ignore_sync, "Do not compare with the sync record");
    command.add_flag("--json", options.json, "Print the result as JSON")->excludes(trace);
}

void add_test(Parser& parser) {
    auto [command, options] = parser.add("test", "Run golden-frame cases", test);
    command.add_option("DIR", options.folder, "A case, or a folder of cases")->required();
    command.add_flag("--update", options.update, "Make the baselines anew");
    command.add_option("--filter", options.filter, "Only cases with this in their path")
        ->type_name("TEXT");
    command.add_option("--threads", options.threads, "The default is every core")
        ->type_name("N")
        ->transform(whole_number(1, max_threads));
    command
        .add_option("--report", parser.output(options.report, html_file),
                    "Write the results as one web page")
        ->type_name("F.html");
    command
        .add_option("--junit", parser.output(options.junit, junit_file),
                    "Write the results for a CI system")
        ->type_name("F.xml");
    auto* const from =
        command
            .add_option("--from", parser.input(options.movie), "Make DIR a new case of this movie")
            ->type_name("MOVIE");
    from->needs(command.add_option("--cart", options.cart, "The new case's game")
                    ->type_name("CART")
                    ->needs(from));
    command.add_option("--frames", options.frames, "The frames that it checks")
        ->type_name("N,...")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->transform(whole_number(0, max_movie_frames))
        ->needs(from);
    add_start_options(command, options.start, from);
}

void add_solve(Parser& parser) {
    auto [command, options] =
        parser.add("solve", "Find a winning movie for a level, or for each", solve);
    command.add_option("CART", options.cart, cart_help)->required();
    add_start_options(command, options.start);
    command.add_option("--hold", options.hold, "Change buttons only every N frames")
        ->type_name("N")
        ->transform(whole_number(1, solver::max_hold));
    command.add_option("--threads", options.threads, "The default is every core")
        ->type_name("N")
        ->transform(whole_number(1, max_threads));
    command.add_option("--seconds", options.seconds, "The time limit for each level")
        ->type_name("N")
        ->check(number_between(solver::min_seconds, solver::max_seconds))
        ->capture_default_str();
    command.add_option("--memory", options.memory_mib, "The memory limit")
        ->type_name("MIB")
        ->transform(whole_number(solver::min_memory_mib, solver::max_memory_mib))
        ->capture_default_str();
    command.add_flag("--traps", options.traps, "Also find where a player can get stuck");
    command.add_flag("--fastest", options.fastest, "Keep improving the win until the time limit");
    command
        .add_option("--from", parser.input(options.from),
                    "Start at this movie's end, or improve it if it wins")
        ->type_name("MOVIE");
    command
        .add_option("--until", options.until, "Another goal, such as 'hero.x >= 900 && coins >= 3'")
        ->type_name("EXPRESSION")
        ->excludes("--traps");
    // `solve` claims its own outputs, since their names depend on the game's levels.
    command.add_option("-o,--output", options.movie, "Save the win, or the best attempt")
        ->type_name("MOVIE");
    command.add_option("--map", options.map, "Draw the level and the route")->type_name("F.png");
    command.add_flag("--force", options.force, "Let -o replace a file that is not the solver's");
    command.add_flag("--json", options.json, "Print the result as JSON");
}

void add_info(Parser& parser) {
    auto [command, options] =
        parser.add("info", "Describe a cartridge, a movie, a save or any source file", info);
    command
        .add_option("FILE", parser.input(options.file),
                    "A CART, a movie, a .state, a .sav, or a picture, palette, map, song or jump")
        ->required();
    auto* const wav = command
                          .add_option("--wav", parser.output(options.wav, wav_file),
                                      "Render one of a song's tracks")
                          ->type_name("F.wav");
    command.add_option("--track", options.track, "Which, by name or from 1")
        ->type_name("TRACK")
        ->needs(wav);
    command.add_flag("--json", options.json, "Print the result as JSON");
}

void add_convert(Parser& parser) {
    auto [command, options] =
        parser.add("convert", "Convert a movie to FM2 or BK2, or a picture to PNG", convert);
    command
        .add_option("IN", parser.input(options.input),
                    "An FM2, FM3, BK2 or TAStudio movie, or an Aseprite, BMP, CHR or PNG picture")
        ->required();
    command
        .add_option("OUT", parser.protected_output(options.output, options.force),
                    "A name that ends in .fm2, .bk2 or .png")
        ->required();
    add_start_options(
        command, options.start,
        command.add_option("--resync", options.resync, "Make its sync record anew, on this game")
            ->type_name("CART"));
    command.add_flag("--force", options.force, "Replace an existing file");
}

void add_ram(Parser& parser) {
    auto [command, options] = parser.add("ram", "Print a game's RAM map", ram);
    command.add_option("CART", options.cart, cart_help)->required();
}

void add_new(Parser& parser) {
    auto [command, options] = parser.add("new", "Start a game of your own", new_game);
    command.add_option("DIR", options.folder, "The folder to make")->required();
    command
        .add_option("--from", options.game,
                    "The bundled game to start from, if not the smallest game")
        ->type_name("GAME");
    command.add_flag("--code", options.code, "Copy that game's rules too, to edit");
}

void add_pack(Parser& parser) {
    auto [command, options] = parser.add("pack", "Build a cartridge from a source folder", pack);
    command.add_option("DIR", options.folder, "The folder that holds cart.toml")->required();
    command
        .add_option("-o,--output", parser.output(options.output, cart_file),
                    "The cartridge to write")
        ->type_name("F.cart")
        ->required();
}

void add_lab(Parser& parser) {
    auto [command, options] =
        parser.add("lab", "Tune jumps and edit input, and see the run change", open_lab);
    command.add_option("CART", options.cart, cart_help)->required();
    command.add_option("MOVIE", parser.input(options.movie),
                       "The run to edit. Saving makes it if it is new");
    add_start_options(command, options.start);
}

void add_export(Parser& parser) {
    auto [command, options] = parser.add(
        "export", "Make a game into one web page, or a program for Windows", export_game);
    command.add_option("TARGET", options.target, "Where it is to run: web or windows")
        ->required()
        ->check(CLI::IsMember({"web", "windows"}));
    command.add_option("CART", options.cart, cart_help)->required();
    // `export` claims its own output, since the kind of file depends on the target.
    command.add_option("-o,--output", options.output, "The page or the zip to write")
        ->type_name("F.html|F.zip")
        ->required();
    command
        .add_option("--runtime", options.runtime,
                    "For windows: the sixty.exe to make the game from")
        ->type_name("F.exe");
}

Status parse_and_run(int argc, const char* const* argv, Catalog catalog) {
    Parser parser;
    parser.app.set_version_flag("--version", "sixty " SIXTY_VERSION);
    parser.app.require_subcommand(0, 1);
    // On Windows, CLI11 would take a path that starts with a slash for an option.
    parser.app.allow_windows_style_options(false);
    for (const auto add : {add_play, add_replay, add_test, add_solve, add_info, add_convert,
                           add_ram, add_new, add_pack, add_lab, add_export})
        add(parser);
    try {
        parser.app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        parser.app.exit(request);
        return Status::fine;
    } catch (const CLI::ParseError& error) {
        const auto commands = parser.app.get_subcommands();
        if (commands.empty() && argc > 1 && argv[1][0] != '-') {
            std::vector<std::string> known;
            for (const CLI::App* const command : parser.app.get_subcommands({}))
                known.push_back(command->get_name());
            throw Error(
                fmt::format("there is no command \"{}\". {}", argv[1], suggest(argv[1], known)));
        }
        throw Error(fmt::format("{}. See `sixty {}--help`{}", error.what(),
                                commands.empty() ? "" : commands[0]->get_name() + ' ',
                                commands.empty()
                                    ? ""
                                    : '\n' + CLI::Formatter().make_usage(
                                                 commands[0], "sixty " + commands[0]->get_name())));
    }
    if (!parser.chosen) {
        std::fputs(parser.app.help().c_str(), stderr);
        return Status::bad_input;
    }
    handle_signals(parser.app.got_subcommand("play") || parser.app.got_subcommand("lab"));
    catalog = with_cpu(std::move(catalog), parser.cpu, "--cpu");
    FileClaims files;
    files.add_input(settings_path());
    for (const auto& claim : parser.claims) claim(files);
    const GameLoader loader(std::move(catalog), bundled_folder(), tell,
                            parser.allow_outside ? FileAccess::anywhere : FileAccess::own_folder);
    return parser.chosen(
        {loader.observed_by([&](const Path& path) { files.add_input(path); }), files});
}

}  // namespace

int run(int argc, const char* const* argv, Programs programs) {
    return run(argc, argv, Catalog(programs));
}

int run(int argc, const char* const* argv, const Program& program, std::string_view image) {
    const std::array programs = {&program};
    return run(argc, argv, Catalog(programs, {{program.name, image}}));
}

int run(int argc, const char* const* argv, const Catalog& catalog) {
    try {
        const Status status = parse_and_run(argc, argv, catalog);
        if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
            throw std::system_error(errno, std::generic_category());
        return static_cast<int>(status);
    } catch (const FaultError& fault) {
        tell(fault.what());
        return static_cast<int>(Status::check_failed);
    } catch (const std::filesystem::filesystem_error& error) {
        tell_error(ErrorText::of(error));
    } catch (const std::system_error& error) {
        tell(std::ferror(stdout) != 0
                 ? "standard output: cannot be written: " + error.code().message()
                 : error.what());
    } catch (const std::bad_alloc&) {
        tell("there is not enough memory. Free some, or give a smaller input");
    } catch (const std::exception& error) {
        tell_error(ErrorText::of(error));
    }
    return static_cast<int>(Status::bad_input);
}

}  // namespace sixty::cli
