// These benchmarks time the Python package on one core, relative to the same frames in C++. They
// use the `python3` on the PATH, which stays running so that the two can take turns.
#include <fstream>

#include <fmt/format.h>
#include <sys/stat.h>

#include "sixty/core/console/console.hpp"
#include "sixty/tools/bench/process.hpp"
#include "sixty/tools/bench/race.hpp"
#include "sixty/tools/system/process.hpp"

namespace sixty::bench {
namespace {

// Each lap plays the next `frames` frames of every movie, one movie at a time.
Lap bare_frames(const Game& game, const std::vector<Play>& plays, bool with_picture) {
    const usize frames = with_picture ? 64 : 2048;
    std::vector<Console> consoles;
    for (const Play& play : plays) consoles.emplace_back(game, play.boot);
    return [&game, &plays, with_picture, frames, consoles, played = usize{0}]() mutable {
        Picture picture;
        for (usize index = 0; index < plays.size(); ++index) {
            const InputLog& log = plays[index].log;
            Console& console = consoles[index];
            for (usize frame = 0, at = played % log.size(); frame < frames; ++frame) {
                game.step(console.poke(), log[at].input);
                if (with_picture) console.render(picture);
                if (++at < log.size()) continue;
                at = 0;
                console.power_on(plays[index].boot);
            }
        }
        played += frames;
        return frames * plays.size();
    };
}

void race_python(benchmark::State& state, const Subject& subject, const std::string& kind,
                 int consoles) {
    // An environment plays one level, so a movie of the whole game is left out.
    std::vector<Play> plays = subject.wins;
    std::erase_if(plays, [](const Play& play) { return play.boot.level == 0; });
    const WorkFile movies("bench-movies");
    create_directories(movies.path);
    for (const Play& play : plays) {
        Movie movie = blank_movie(subject.game, play.boot);
        movie.log = play.log;
        write_movie(movies.path / fmt::format("{}.fm2", play.boot.level), movie);
    }

    const WorkFile requests("bench-requests");
    const WorkFile answers("bench-answers");
    for (const WorkFile* const pipe : {&requests, &answers}) mkfifo(pipe->path.c_str(), 0600);
    PipedProcess python(
        {"sh", "-c", R"(exec <"$1" >"$2"; export PYTHONPATH="$3"; shift 3; exec python3 "$@")",
         "sh", requests.path, answers.path, bundled_folder().parent_path() / "python",
         Path(SIXTY_SOURCE_DIR) / "tools/bench/python_speed.py", subject.name(), movies.path, kind,
         std::to_string(consoles)});
    std::ofstream request(requests.path);
    std::ifstream answer(answers.path);
    usize steps = 0;
    if (answer >> steps) {
        const Lap lap = [&] {
            if (answer) request << std::endl;
            answer >> steps;
            return steps;
        };
        race(state, lap, bare_frames(subject.game, plays, kind == "pixels" || kind == "rgb"));
    }
    request.close();
    if (const ProcessResult result = python.finish(); !result.succeeded()) {
        std::fputs(result.output.c_str(), stderr);
        state.SkipWithError("python_speed.py failed. It needs build/python, NumPy and Gymnasium");
    }
}

}  // namespace

void add_python_benchmarks(Suite& suite, const Subject& subject) {
    const auto add = [&](const std::string& kind, int consoles, const std::string& title,
                         const std::string& target, std::optional<double> times) {
        suite.add(
            "python/" + kind, 41,
            [&subject, kind, consoles](benchmark::State& state) {
                race_python(state, subject, kind, consoles);
            },
            title, target, within_times(times));
    };
    add("console", 1, "One `Console.step` from Python", "within 10 times `update`", 10);
    add("ram", 1024, "The vector environment, RAM observations", "within 2 times `update`", 2);
    add("pixels", 64, "The same, pixel observations", "within 1.5 times update, draw and picture",
        1.5);
    add("rgb", 64, "The same, as RGB", "", {});
}

}  // namespace sixty::bench
