// These benchmarks time the console on one core, relative to Nestopia and to memcpy.
#include <fmt/format.h>

#include "sixty/core/console/console.hpp"
#include "sixty/tools/bench/libretro_player.hpp"
#include "sixty/tools/bench/race.hpp"
#include "sixty/tools/bench/suite.hpp"
#include "sixty/tools/reference/nes_scene.hpp"

namespace sixty::bench {
namespace {

template <class Work>
Lap repeated(usize times, Work work) {
    return [=] {
        for (usize time = 0; time < times; ++time) {
            work(time);
            benchmark::ClobberMemory();
        }
        return times;
    };
}

// Times the C library's memcpy. The size is hidden from the compiler so that it cannot inline the
// copy.
template <class Object>
Lap memcpy_of(usize times) {
    struct alignas(64) Aligned {
        std::array<std::byte, sizeof(Object)> bytes;
    };
    const auto pair = std::make_shared<std::array<Aligned, 2>>();
    return repeated(times, [pair](usize) {
        usize size = sizeof(Object);
        benchmark::DoNotOptimize(size);
        std::memcpy(&pair->front(), &pair->back(), size);
    });
}

void race_nestopia_with(benchmark::State& state, const Lap& lap) {
    constexpr usize warm_up_frames = 16;
    std::array<PatternBank, 2> banks{};
    const reference::Nestopia nestopia(reference::upload(reference::random_scene(1, banks)),
                                       reference::Nestopia::Output::dropped);
    const Lap yardstick = repeated(2 * warm_up_frames, [&](usize) { nestopia.run_frame(); });
    yardstick();
    race(state, lap, yardstick);
}

// Calls `run(play)` for each of the subject's winning movies.
template <class Run>
void race_nestopia_on_movies(benchmark::State& state, const Subject& subject, Run run) {
    race_nestopia_with(state, [&] {
        usize frames = 0;
        for (const Play& play : subject.wins) {
            run(play);
            frames += play.log.size();
        }
        return frames;
    });
}

struct UpdateAlone {
    void operator()(Console& console, Input input) const { console.step(input); }
};

struct WholeFrame {
    Picture picture;
    Samples samples;

    void operator()(Console& console, Input input) {
        console.step(input);
        console.render(picture);
        console.mix(samples);
    }
};

template <class Frame>
void race_nestopia(benchmark::State& state, const Subject& subject, Frame&& frame) {
    race_nestopia_on_movies(state, subject, [&](const Play& play) {
        Console console(subject.game, play.boot);
        for (const LoggedFrame& logged : play.log) frame(console, logged.input);
    });
}

// Plays short stretches of the movies many times each. The processor then has their data in its
// cache and has learnt their branches, so the time that is left is that of the instructions alone.
template <class Frame>
void race_nestopia_rehearsed(benchmark::State& state, const Subject& subject, usize length,
                             Frame&& frame) {
    constexpr usize frames_apart = 499;
    constexpr usize rehearsals = 100;
    std::vector<std::pair<State, View<LoggedFrame>>> stretches;
    usize played = 0;
    for (const Play& play : subject.wins) {
        Console console(subject.game, play.boot);
        for (usize first = 0; first + length <= play.log.size(); ++first) {
            if (++played % frames_apart == 0)
                stretches.emplace_back(console.save(), std::span(play.log).subspan(first, length));
            console.step(play.log[first].input);
        }
    }
    Console console(subject.game);
    race_nestopia_with(state, [&] {
        for (const auto& [start, log] : stretches) {
            for (usize time = 0; time < rehearsals; ++time) {
                console.load(start);
                for (const LoggedFrame& logged : log) frame(console, logged.input);
            }
        }
        return stretches.size() * rehearsals * length;
    });
}

auto at_least_times_nestopia(std::optional<double> target) {
    return [=](const Suite::Counters& counters) {
        const double times = 1 / counters.at("cost");
        return Verdict{
            fmt::format("{:.0f} times: {} against {}", times, format_time(counters.at("seconds")),
                        format_time(counters.at("yardstick_seconds"))),
            target ? std::optional(times >= *target) : std::nullopt};
    };
}

Game on_cpu(const Game& game, Catalog catalog, CpuChoice cpu) {
    catalog.choose_cpu(cpu);
    const std::span<const std::byte> image = game.cartridge().image();
    return std::get<Game>(Game::load({image.begin(), image.end()}, catalog));
}

Lap updates_of(const Game& game, const Subject& subject) {
    return [game, &subject] {
        usize frames = 0;
        for (const Play& play : subject.wins) {
            Ram ram = game.power_on(play.boot).value;
            for (const LoggedFrame& logged : play.log) game.step(ram, logged.input);
            frames += play.log.size();
        }
        return frames;
    };
}

// Samples scenes from the longest winning movie, and gives each two far planes and 24 sprites.
std::vector<Scene> busy_scenes(const Subject& subject) {
    constexpr usize wanted_sprites = 24;
    constexpr usize frames_apart = 600;
    std::vector<Scene> scenes;
    const Play& play = subject.longest_win();
    Ram ram = subject.game.power_on(play.boot).value;
    for (usize frame = 0; frame < play.log.size(); ++frame) {
        subject.game.step(ram, play.log[frame].input);
        if (frame % frames_apart != frames_apart - 1) continue;
        Scene scene;
        subject.game.draw(ram, scene);
        if (scene.far_planes[1].tiles.empty() || scene.sprites[0].y >= screen_height - 1) continue;
        scene.far_planes[2] = {};
        for (usize slot = 0; slot < scene.sprites.size(); ++slot) {
            Sprite& sprite = scene.sprites[slot];
            if (slot >= wanted_sprites) sprite = {};
            if (slot < wanted_sprites && sprite.y >= screen_height - 1)
                sprite = {static_cast<u8>(8 * slot + 20), scene.sprites[0].tile,
                          scene.sprites[0].flags, static_cast<u8>(37 * slot)};
        }
        scenes.push_back(scene);
    }
    return scenes;
}

void race_picture(benchmark::State& state, const Subject& subject, PixelPath path) {
    constexpr usize frames_of_each = 20;
    const std::vector<Scene> scenes = busy_scenes(subject);
    Picture picture;
    race(state,
         repeated(frames_of_each * scenes.size(),
                  [&](usize time) {
                      render(scenes[time / frames_of_each], subject.game.tile_cache(), picture,
                             SpriteLimit::eight_a_line, path);
                  }),
         memcpy_of<Picture>(2000));
}

void race_state(benchmark::State& state, const Subject& subject, bool loading) {
    constexpr usize times = 50'000;
    Console console(subject.game, {.level = 1});
    State kept = console.save();
    benchmark::DoNotOptimize(&kept);
    benchmark::DoNotOptimize(&console);
    race(state,
         loading ? repeated(times, [&](usize) { console.load(kept); })
                 : repeated(times, [&](usize) { kept = console.save(); }),
         memcpy_of<State>(times));
}

}  // namespace

void add_console_benchmarks(Suite& suite, const std::vector<Subject>& subjects,
                            const Catalog& catalog) {
    for (const Subject& subject : subjects) {
        suite.add(
            "update/" + subject.name(), 41,
            [&](benchmark::State& state) { race_nestopia(state, subject, UpdateAlone{}); },
            "`update` alone, " + subject.name(), "3,500 times Nestopia",
            at_least_times_nestopia(3500));
    }
    for (const Subject& subject : subjects) {
        suite.add(
            "frame/" + subject.name(), 9,
            [&](benchmark::State& state) { race_nestopia(state, subject, WholeFrame{}); },
            "A whole frame, " + subject.name(), "75 times Nestopia", at_least_times_nestopia(75));
    }
    const Subject& first = subjects.front();
    suite.add(
        "update/rehearsed", 41,
        [&](benchmark::State& state) { race_nestopia_rehearsed(state, first, 8, UpdateAlone{}); },
        "`update` alone, rehearsed, " + first.name(), "", at_least_times_nestopia({}));
    suite.add(
        "frame/rehearsed", 9,
        [&](benchmark::State& state) { race_nestopia_rehearsed(state, first, 1, WholeFrame{}); },
        "A whole frame, rehearsed, " + first.name(), "", at_least_times_nestopia({}));
    suite.add(
        "frame/libretro", 9,
        [&](benchmark::State& state) {
            const LibretroPlayer player(first.game);
            race_nestopia_on_movies(state, first, [&](const Play& play) { player.win(play); });
        },
        "A whole frame through libretro, " + first.name(), "50 times Nestopia",
        at_least_times_nestopia(50));
    suite.add(
        "update/interpreted", 15,
        [&](benchmark::State& state) {
            race(state, updates_of(on_cpu(first.game, catalog, CpuChoice::interpreter), first),
                 updates_of(first.game, first));
        },
        "Interpreted `update`, " + first.name(), "within 25 times built-in", within_times(25));
    suite.add(
        "update/recompiled", 41,
        [&](benchmark::State& state) {
            race(state, updates_of(on_cpu(first.game, catalog, CpuChoice::recompiler), first),
                 updates_of(first.game, first));
        },
        "Recompiled `update`, " + first.name(), "within 4 times built-in", within_times(4));
    suite.add(
        "open/recompiled", 41,
        [&](benchmark::State& state) {
            const auto opening = [&](CpuChoice cpu) {
                return repeated(1, [&, cpu](usize) { on_cpu(first.game, catalog, cpu); });
            };
            race(state, opening(CpuChoice::recompiler), opening(CpuChoice::interpreter));
        },
        "Opening that cartridge, with recompiling", "under one frame's time, 16.7 ms",
        [](const Suite::Counters& counters) {
            Verdict verdict = within_times({})(counters);
            verdict.holds = counters.at("seconds") < 1.0 / 60;
            return verdict;
        });
    suite.add(
        "picture/fastest", 41,
        [&](benchmark::State& state) { race_picture(state, first, PixelPath::fastest); },
        "The picture chip", "within 4 times `memcpy`", within_times(4));
    suite.add(
        "picture/128-bit", 41,
        [&](benchmark::State& state) {
            race_picture(state, first, PixelPath::vectors_of_128_bits);
        },
        "The picture chip with 128-bit vectors", "within 9 times `memcpy`", within_times(9));
    for (const bool loading : {false, true}) {
        suite.add(
            loading ? "state/load" : "state/save", 41,
            [&, loading](benchmark::State& state) { race_state(state, first, loading); },
            loading ? "Load a state" : "Save a state", "within 2 times `memcpy`", within_times(2));
    }
}

}  // namespace sixty::bench
