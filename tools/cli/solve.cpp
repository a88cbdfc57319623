#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "sixty/tools/cli/commands.hpp"
#include "sixty/tools/cli/progress_line.hpp"
#include "sixty/tools/cli/solver_movies.hpp"
#include "sixty/tools/compiler/fault_error.hpp"
#include "sixty/tools/formats/movie_file.hpp"
#include "sixty/tools/solver/route_map.hpp"
#include "sixty/tools/system/error.hpp"
#include "sixty/tools/system/text.hpp"

namespace sixty::cli {
namespace {

using Clock = std::chrono::steady_clock;

// This is indexed by solver::Ending.
constexpr std::array ending_causes = {"", "it tried every state that it tells apart",
                                      "time ran out, which --seconds raises",
                                      "memory ran out, which --memory raises"};

Path with_suffix(const Path& path, std::string_view suffix) {
    return path.parent_path() /
           fmt::format("{}-{}{}", path.stem().string(), suffix, path.extension().string());
}

// With several levels, `route.png` becomes `route-3.png`.
Path output_for(const Path& given, u16 level, bool several) {
    return given.empty() || !several ? given : with_suffix(given, std::to_string(level));
}

std::string describe_progress(const solver::Progress& progress) {
    switch (progress.task) {
    case solver::Progress::Task::traps: return "looking for traps";
    case solver::Progress::Task::faster_win:
        return fmt::format("won in {} frames so far", progress.frames);
    default: return fmt::format("{}% of the way", progress.percent);
    }
}

// Returns whether the rules are code that this executable does not carry, however they are run.
bool has_own_code(const Game& game, const Catalog& catalog) {
    const u64 hash = game.program().image_hash();
    return hash != 0 && std::ranges::none_of(catalog.programs(), [&](const KnownProgram& known) {
               return hash_bytes(known.image) == hash;
           });
}

// A LevelSolver solves one level, and writes and reports what it found.
class LevelSolver {
public:
    LevelSolver(const Game& game, const Boot& boot, const SolveOptions& options, bool several)
        : game_(game),
          boot_(boot),
          options_(options),
          movie_(output_for(options.movie, boot.level, several)),
          map_(output_for(options.map, boot.level, several)) {}

    void claim_outputs(FileClaims& files) const {
        claim_output(files, map_, png_file);
        claim_solver_movie(files, movie_, options_.force);
    }

    void search(const Movie& from) {
        const Clock::time_point started = Clock::now();
        ProgressLine line;
        result_ =
            solver::solve(game_, boot_,
                          {.hold = options_.hold,
                           .threads = threads_or_cores(options_.threads),
                           .time_limit = std::chrono::duration<double>(options_.seconds),
                           .memory_limit = options_.memory_mib << 20,
                           .opening = inputs_of(from.log),
                           .until = options_.until,
                           .traps = options_.traps,
                           .fastest = options_.fastest,
                           .keep_places = !map_.empty(),
                           .report = [&](const solver::Progress& progress) {
                               line.show(fmt::format("level {}: {}, {} states", boot_.level,
                                                     describe_progress(progress), progress.states));
                           }});
        seconds_ = std::chrono::duration<double>(Clock::now() - started).count();
    }

    // Throws if the program faulted, once the input that leads to the fault is saved.
    void write_outputs(FileClaims& files) const {
        if (!movie_.empty())
            write(movie_, result_.log, result_.won() ? "" : "The best attempt. It does not win.");
        if (!map_.empty()) write_png(map_, solver::draw_route_map(game_, boot_.level, result_));
        if (result_.fault && !movie_.empty())
            tell(fmt::format("{}: leads to the fault", movie_.string()));
        throw_if_fault(game_.program(), result_.fault);
        for (usize index = 0; index < result_.traps.size(); ++index) {
            claim_solver_movie(files, trap_movie(index), options_.force);
            write(trap_movie(index), result_.traps[index].log, "It ends in a trap.");
        }
    }

    bool won() const { return result_.won(); }
    bool passed() const { return result_.won() && result_.traps.empty(); }

    static void print_heading() {
        fmt::print(row, "level", "result", "frames", "states", "seconds", "name", "");
    }

    void print_row() const {
        const auto names = game_.cartridge().art().level_names;
        const std::string remark = this->remark();
        fmt::print(row, boot_.level, result_.won() ? "solved" : "not found", result_.log.size(),
                   result_.progress.states, fmt::format("{:.2f}", seconds_),
                   boot_.level == 0 ? "" : printable(std::string(names[boot_.level - 1].text())),
                   remark.empty() ? "" : fmt::format("  ({})", remark));
        std::fflush(stdout);
    }

    std::string json() const {
        std::string more;
        if (result_.won())
            more += fmt::format(R"(, "first_win_frames": {})", result_.first_win_frames);
        if (options_.traps) {
            std::vector<std::string> traps;
            for (const solver::Trap& trap : result_.traps) {
                traps.push_back(fmt::format(
                    R"({{"kind": "{}", "x": {}, "y": {}, "frames": {}, "movie": {}}})",
                    enum_names<solver::Trap::Kind>[index_of(trap.kind)], trap.at.x, trap.at.y,
                    trap.log.size(),
                    nlohmann::json(trap_movie(traps.size()).string())
                        .dump(-1, ' ', false, nlohmann::json::error_handler_t::replace)));
            }
            more += fmt::format(R"(, "traps": [{}], "traps_complete": {})", fmt::join(traps, ", "),
                                result_.traps_complete);
        }
        return fmt::format(
            R"({{"level": {}, "solved": {}, "frames": {}, "percent": {}, "x": {}, "y": {}, "states": {}, "seconds": {:.2f}, "ending": "{}"{}}})",
            boot_.level, result_.won(), result_.log.size(), result_.progress.percent,
            result_.route.back().x, result_.route.back().y, result_.progress.states, seconds_,
            enum_names<solver::Ending>[index_of(result_.ending)], more);
    }

    void explain(const Catalog& catalog) const {
        const auto say = [&](const std::string& text) {
            tell(fmt::format("level {}: {}", boot_.level, text));
        };
        if (!result_.won()) {
            say(fmt::format(
                "not found within the limits: {}. The best attempt got {}% of the way, to ({}, {}) "
                "on frame {}",
                ending_causes[index_of(result_.ending)], result_.progress.percent,
                result_.route.back().x, result_.route.back().y, result_.log.size()));
            const bool never_moved = std::ranges::count(result_.route, result_.route.front()) ==
                                     std::ssize(result_.route);
            if (result_.progress.percent == 0 && never_moved && has_own_code(game_, catalog))
                say("if the game waits at a title screen, have its `start` skip that when "
                    "`system.start_level` is not 0");
            return;
        }
        for (usize index = 0; index < result_.traps.size(); ++index) {
            const solver::Trap& trap = result_.traps[index];
            say(fmt::format("{}. {} ends there", solver::describe(trap),
                            trap_movie(index).string()));
        }
        if (options_.traps && !result_.traps_complete)
            say("the search for traps stopped at a limit, which --seconds or --memory raises");
    }

private:
    static constexpr std::string_view row = "{:>5}  {:<9}  {:>6}  {:>9}  {:>7}  {}{}\n";

    Path trap_movie(usize index) const {
        return movie_.empty() ? Path(fmt::format("trap-{}-{}.fm2", boot_.level, index + 1))
                              : with_suffix(movie_, fmt::format("trap-{}", index + 1));
    }

    void write(const Path& path, const InputLog& log, std::string_view comment) const {
        Movie movie = blank_movie(game_, boot_);
        movie.log = log;
        if (!comment.empty()) movie.comments.emplace_back(comment);
        write_solver_movie(path, std::move(movie));
    }

    std::string remark() const {
        if (!result_.won()) return std::string(describe(result_.ending));
        std::vector<std::string> parts;
        if (result_.log.size() < result_.first_win_frames)
            parts.push_back(fmt::format("down from {} frames", result_.first_win_frames));
        if (options_.traps) {
            const usize count = result_.traps.size();
            parts.push_back(fmt::format("{} trap{} found{}", count, count == 1 ? "" : "s",
                                        result_.traps_complete ? "" : " within the limits"));
        }
        return fmt::format("{}", fmt::join(parts, ", "));
    }

    const Game& game_;
    Boot boot_;
    const SolveOptions& options_;
    Path movie_;
    Path map_;
    solver::Result result_;
    double seconds_ = 0;
};

}  // namespace

Status solve(const SolveOptions& options, const Context& context) {
    const bool has_movie = !options.from.empty();
    Movie from = has_movie ? read_movie(options.from) : Movie{};
    const Game game = has_movie ? context.loader.open_for(options.cart, from.rules_hash)
                                : context.loader.open(options.cart);
    if (has_movie) introduce_movie(from, options.from, game, options.start);
    Boot boot = boot_for(game, from, options.start, has_movie ? options.from : options.cart);
    if (has_movie && boot.level == 0 && !options.map.empty())
        throw Error(options.from, "starts at the title screen, so --map has no level to draw");
    const std::vector<u16> numbers = boot.level != 0 || has_movie
                                         ? std::vector{boot.level}
                                         : solver::distinct_levels(game.rules());
    const bool several = numbers.size() > 1;
    const auto solver_for = [&](u16 number) {
        boot.level = number;
        return LevelSolver(game, boot, options, several);
    };
    for (const u16 number : numbers) solver_for(number).claim_outputs(context.files);

    std::vector<std::string> entries;
    bool all_won = true;
    bool all_passed = true;
    for (const u16 number : numbers) {
        LevelSolver level = solver_for(number);
        level.search(from);
        level.write_outputs(context.files);
        all_won = all_won && level.won();
        all_passed = all_passed && level.passed();
        if (!options.json && entries.empty()) LevelSolver::print_heading();
        if (!options.json) level.print_row();
        entries.push_back(level.json());
        level.explain(context.loader.catalog());
    }
    if (several && !options.movie.empty())
        tell(fmt::format("each level has a movie of its own, from {} on",
                         output_for(options.movie, numbers[0], several).string()));
    if (options.json)
        fmt::print("{{\"solved\": {}, \"levels\": [{}]}}\n", all_won, fmt::join(entries, ", "));
    return all_passed ? Status::fine : Status::check_failed;
}

}  // namespace sixty::cli
