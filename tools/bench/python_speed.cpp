// These benchmarks time the Python package on one core, relative to the same frames in C++. They
// use the `python3` on the PATH, which stays running so that the two can take turns.
#include <fstream>
#include <random>

#include <fmt/format.h>
#include <sys/stat.h>

#include "sixty/core/console/console.hpp"
#include "sixty/tools/bench/process.hpp"
#include "sixty/tools/bench/race.hpp"
#include "sixty/tools/system/process.hpp"

namespace sixty::bench {
namespace {

constexpr int python_laps = 41;

// A Yardstick is a plain loop, in which each console plays some frames before the next has a turn.
// A vector environment's consoles take turns at every frame, which is harder on the processor.
struct Yardstick {
    usize consoles = 0;
    usize frames_in_a_turn = 0;
    bool with_picture = false;
};

struct Player {
    const Play* play;
    Console console;
    usize frame = 0;

    void step() {
        console.game().step(console.poke(), play->log[frame].input);
        if (++frame < play->log.size()) return;
        frame = 0;
        console.power_on(play->boot);
    }
};

// The players are spread evenly over all the movies' frames, in a random order.
std::vector<Player> spread_players(const Game& game, const std::vector<Play>& plays, usize count) {
    usize frames = 0;
    for (const Play& play : plays) frames += play.log.size();
    std::vector<Player> players;
    usize played = 0;
    for (const Play& play : plays) {
        Player player{&play, Console(game, play.boot)};
        for (usize frame = 0; frame < play.log.size(); ++frame, player.step()) {
            if (played++ == players.size() * frames / count) players.push_back(player);
        }
    }
    std::ranges::shuffle(players, std::mt19937(60));
    return players;
}

Lap bare_frames(const Game& game, const std::vector<Play>& plays, Yardstick shape) {
    return [shape, players = spread_players(game, plays, shape.consoles)]() mutable {
        Picture picture;
        for (Player& player : players) {
            for (usize frame = 0; frame < shape.frames_in_a_turn; ++frame) {
                player.step();
                if (shape.with_picture) player.console.render(picture);
            }
        }
        return players.size() * shape.frames_in_a_turn;
    };
}

void race_python(benchmark::State& state, const Subject& subject, const std::string& kind,
                 Yardstick yardstick) {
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
         std::to_string(yardstick.consoles), std::to_string(yardstick.frames_in_a_turn),
         std::to_string(python_laps + 1)});
    std::ofstream request(requests.path);
    std::ifstream answer(answers.path);
    usize steps = 0;
    if (answer >> steps) {
        const Lap lap = [&] {
            if (answer) request << std::endl;
            answer >> steps;
            return steps;
        };
        race(state, lap, bare_frames(subject.game, plays, yardstick));
    }
    request.close();
    if (const ProcessResult result = python.finish(); !result.succeeded()) {
        std::fputs(result.output.c_str(), stderr);
        state.SkipWithError("python_speed.py failed. It needs build/python, NumPy and Gymnasium");
    }
}

}  // namespace

void add_python_benchmarks(Suite& suite, const Subject& subject) {
    const auto add = [&](const std::string& name, Yardstick yardstick, const std::string& title,
                         const std::string& target, std::optional<double> times) {
        suite.add(
            "python/" + name, python_laps,
            [&subject, name, yardstick](benchmark::State& state) {
                race_python(state, subject, name, yardstick);
            },
            title, target, within_times(times));
    };
    add("console", {32, 2048}, "One `Console.step` from Python", "within 10 times `update`", 10);
    add("ram", {1024, 256}, "The vector environment, RAM observations", "within 2 times `update`",
        2);
    add("ram-in-place", {1024, 256}, "The same with `copy=False`", "within 2 times `update`", 2);
    add("pixels", {64, 64, true}, "The vector environment, pixel observations",
        "within 1.5 times update, draw and picture", 1.5);
    add("rgb", {64, 64, true}, "The vector environment, RGB observations", "", {});
}

}  // namespace sixty::bench
