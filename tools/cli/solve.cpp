#include <fmt/format.h>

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

// With several levels, `route.png` becomes `route-3.png`.
Path output_for(const Path& given, u16 level, bool several) {
    if (given.empty() || !several) return given;
    return given.parent_path() /
           fmt::format("{}-{}{}", given.stem().string(), level, given.extension().string());
}

std::string explain_failure(const solver::Result& result, u16 level) {
    constexpr std::array limits = {"", "it tried every state that it tells apart",
                                   "time ran out, which --seconds raises",
                                   "memory ran out, which --memory raises"};
    return fmt::format(
        "level {}: not found within the limits: {}. The best attempt got {}% of the way, to ({}, "
        "{}) on frame {}",
        level, limits[index_of(result.ending)], result.progress.percent, result.route.back().x,
        result.route.back().y, result.log.size());
}

solver::Result search(const Game& game, const Boot& boot, const SolveOptions& options) {
    ProgressLine line;
    return solver::solve(game, boot,
                         {.hold = options.hold,
                          .threads = threads_or_cores(options.threads),
                          .time_limit = std::chrono::duration<double>(options.seconds),
                          .memory_limit = options.memory_mib << 20,
                          .keep_places = !options.map.empty(),
                          .report = [&](solver::Progress progress) {
                              line.show(fmt::format("level {}: {}% of the way, {} states",
                                                    boot.level, progress.percent, progress.states));
                          }});
}

void write_attempt(const Path& path, const Game& game, const Boot& boot,
                   const solver::Result& result) {
    Movie movie = blank_movie(game, boot);
    movie.log = result.log;
    if (!result.won()) movie.comments.emplace_back("The best attempt. It does not win.");
    write_solver_movie(path, std::move(movie));
}

}  // namespace

Status solve(const SolveOptions& options, const Context& context) {
    const GameLoader& loader = context.loader;
    const Game game = loader.open(options.cart);
    Boot boot = boot_for(game, {}, options.start, options.cart);
    const std::vector<u16> levels =
        boot.level != 0 ? std::vector{boot.level} : solver::distinct_levels(game.rules());
    const bool several = levels.size() > 1;
    for (const u16 level : levels) {
        claim_output(context.files, output_for(options.map, level, several), png_file);
        claim_solver_movie(context.files, output_for(options.movie, level, several), options.force);
    }

    constexpr std::string_view row = "{:>5}  {:<9}  {:>6}  {:>9}  {:>7}  {}\n";
    std::vector<std::string> entries;
    bool all_won = true;
    for (const u16 level : levels) {
        boot.level = level;
        const Clock::time_point started = Clock::now();
        const solver::Result result = search(game, boot, options);
        const std::string seconds =
            fmt::format("{:.2f}", std::chrono::duration<double>(Clock::now() - started).count());
        all_won = all_won && result.won();

        if (!options.movie.empty())
            write_attempt(output_for(options.movie, level, several), game, boot, result);
        if (!options.map.empty())
            write_png(output_for(options.map, level, several),
                      solver::draw_route_map(game, level, result));
        if (result.fault && !options.movie.empty())
            tell(fmt::format("{}: leads to the fault",
                             output_for(options.movie, level, several).string()));
        throw_if_fault(game.program(), result.fault);
        entries.push_back(fmt::format(
            R"({{"level": {}, "solved": {}, "frames": {}, "percent": {}, "x": {}, "y": {}, "states": {}, "seconds": {}}})",
            level, result.won(), result.log.size(), result.progress.percent, result.route.back().x,
            result.route.back().y, result.progress.states, seconds));
        if (!options.json) {
            if (entries.size() == 1)
                fmt::print(row, "level", "result", "frames", "states", "seconds", "name");
            fmt::print(
                row, level, result.won() ? "solved" : "not found", result.log.size(),
                result.progress.states, seconds,
                printable(std::string(game.cartridge().art().level_names[level - 1].text())));
            std::fflush(stdout);
        }
        if (!result.won()) tell(explain_failure(result, level));
    }
    if (several && !options.movie.empty())
        tell(fmt::format("each level has a movie of its own, from {} on",
                         output_for(options.movie, levels[0], several).string()));
    if (options.json)
        fmt::print("{{\"solved\": {}, \"levels\": [{}]}}\n", all_won, fmt::join(entries, ", "));
    return all_won ? Status::fine : Status::check_failed;
}

}  // namespace sixty::cli
