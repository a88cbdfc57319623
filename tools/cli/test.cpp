#include "sixty/tools/cli/commands.hpp"
#include "sixty/tools/golden/report.hpp"
#include "sixty/tools/golden/suite.hpp"
#include "sixty/tools/system/error.hpp"

namespace sixty::cli {
namespace {

void print_case(const golden::Result& result) {
    std::string_view word = result.changed.empty() ? "ok" : "updated";
    if (!result.passed()) word = result.error.empty() ? "FAILED" : "ERROR";
    fmt::print("{:<8}{}\n", word, result.folder.string());
    for (const Path& file : result.changed)
        fmt::print("        {}{}\n", file.filename().string(), exists(file) ? "" : " was removed");
    for (const std::string& finding : result.findings) fmt::print("        {}\n", finding);
    for (const std::string& note : result.notes) fmt::print("        note: {}\n", note);
    if (is_directory(result.folder / golden::failure_folder_name))
        fmt::print("        see {}\n", (result.folder / golden::failure_folder_name).string());
    std::fflush(stdout);
    tell_error(result.error);
}

}  // namespace

Status test(const TestOptions& options, const Context& context) {
    const GameLoader& loader = context.loader;
    if (!options.movie.empty()) {
        const Game game = loader.open(options.cart);
        Movie movie = read_movie(options.movie);
        if (movie.rules_hash) introduce_movie(movie, options.movie, game, options.start);
        set_start_facts(movie, game, boot_for(game, movie, options.start, options.movie));
        golden::make_case(options.folder, options.cart, movie, options.frames, loader);
    }
    const std::vector<golden::Result> results = golden::run_suite(
        golden::find_cases(options.folder, options.filter), loader,
        options.update || !options.movie.empty(), threads_or_cores(options.threads));

    Status worst = Status::fine;
    for (const golden::Result& result : results) {
        print_case(result);
        if (!result.passed())
            worst =
                std::max(worst, result.error.empty() ? Status::check_failed : Status::bad_input);
    }
    const auto passed = std::ranges::count_if(results, &golden::Result::passed);
    fmt::print("{} passed, {} failed\n", passed, std::ssize(results) - passed);
    if (!options.report.empty()) golden::write_html(options.report, results);
    if (!options.junit.empty()) write_file(options.junit, golden::format_junit(results));
    return worst;
}

}  // namespace sixty::cli
