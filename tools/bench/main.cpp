// Prints the table of docs/performance.md.
#include "sixty/roms/programs.hpp"
#include "sixty/tools/bench/suite.hpp"
#include "sixty/tools/loader/start.hpp"

using namespace sixty;

namespace {

bench::Subject gather_wins(const Game& game) {
    bench::Subject subject{game, {}};
    const Path folder = Path(SIXTY_SOURCE_DIR) / "tests/golden" / subject.name();
    for (const Path& file : files_under(folder)) {
        if (file.extension() != ".fm2") continue;
        const Movie movie = read_movie(folder / file);
        const Boot boot = boot_for(game, movie, {}, file);
        Ram ram = game.power_on(boot).value;
        for (const LoggedFrame& frame : movie.log) game.step(ram, frame.input);
        if (outcome_of(ram) == Outcome::won) subject.wins.push_back({boot, movie.log});
    }
    return subject;
}

}  // namespace

int main(int argc, char** argv) try {
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
    const GameLoader loader(bundled_catalog(), bundled_folder(), [](const std::string&) {});
    std::vector<bench::Subject> subjects;
    for (const Game& game : loader.open_bundled()) subjects.push_back(gather_wins(game));
    // The targets are for built-in code, which is the kind that cannot fault.
    std::erase_if(subjects, [](const bench::Subject& subject) {
        return subject.wins.empty() || subject.game.program().can_fault();
    });

    bench::Suite suite;
    add_console_benchmarks(suite, subjects, loader.catalog());
    add_process_benchmarks(suite, subjects.front());
    add_tool_benchmarks(suite, subjects, loader);
    add_python_benchmarks(suite, subjects.front());
    add_growth_benchmarks(suite, subjects.front(), loader);
    suite.run();
    std::puts("\nNestopia also interprets a 6502. The rows beside it use Sixty's built-in code.");
} catch (const std::exception& error) {
    std::fprintf(stderr, "sixty_bench: %s\n", error.what());
    return 2;
}
