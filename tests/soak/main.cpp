// Random play, from places all along each game's golden movies, so that it reaches all of every
// level. On each frame nobody may be inside a wall, and after each stretch play must be able to go
// on or end. Arguments: the folder of cartridges, the folder of golden cases, and the number of
// frames for each game.
#include <random>

#include <fmt/format.h>

#include "sixty/roms/maze/rules/world.hpp"
#include "sixty/roms/platformer/rules/world.hpp"
#include "sixty/roms/programs.hpp"
#include "sixty/tools/loader/game_loader.hpp"
#include "sixty/tools/loader/start.hpp"

using namespace sixty;

namespace {

using Random = std::mt19937;

struct Checks {
    void (*vary)(const Game&, Ram&, Random&);
    // The name of whoever is, or null.
    const char* (*inside_a_wall)(const Game&, const Ram&);
    bool (*can_go_on)(const Game&, Ram);
};

// Steps with `input(frame)` until `done()`.
template <class Script, class Done>
bool comes_to(const Game& game, Ram& ram, int frames, Script input, Done done) {
    for (int frame = 0; frame < frames && !done(); ++frame) game.step(ram, {{input(frame)}});
    return done();
}

constexpr Checks platformer_checks = {
    [](const Game& game, Ram& ram, Random& random) {
        auto& memory = ram.as<platformer::Memory>();
        if (memory.state.hero.pipe_frames != 0) return;
        memory.power = static_cast<platformer::Power>(random() % 3);
        memory.state.hero.crouching = 1;
        memory.system.start_jump = static_cast<u8>(random() % (game.rules().jumps.size() + 1));
    },
    [](const Game& game, const Ram& ram) -> const char* {
        using namespace platformer;
        const ConstWorld world(game.rules(), ram.as<Memory>());
        if (world.memory.mode != Mode::playing) return nullptr;
        if (world.hero.pipe_frames == 0 &&
            meets(world.hero.body.box(world.hero_size()), world.terrain()))
            return "the hero";
        for (const Enemy& enemy : world.state.enemies) {
            const int side =
                is_boss(enemy.kind) ? world.tuning.bosses.size : world.tuning.enemies.size;
            if (enemy.alive() && !passes_through_tiles(enemy.kind) &&
                meets(enemy.body.box({side, side}), world.terrain()))
                return "an enemy";
        }
        return nullptr;
    },
    [](const Game& game, Ram ram) {
        using namespace platformer;
        const auto& memory = ram.as<Memory>();
        const auto out_of_play = [&] {
            return memory.mode == Mode::card || !shows_level(memory.mode);
        };
        const auto unpause = [&](int frame) {
            return memory.mode == Mode::paused && frame % 2 != 0 ? holding(Button::start) : Pad{};
        };
        // With the timer nearly out, the life must end. Then Start must begin another.
        ram.as<Memory>().state.time = std::min<u16>(memory.state.time, 3);
        return comes_to(game, ram, 3000, unpause, out_of_play) &&
               comes_to(
                   game, ram, 3000,
                   [](int frame) { return frame % 2 == 0 ? Pad{} : holding(Button::start); },
                   [&] { return memory.mode == Mode::playing; });
    },
};

constexpr Checks maze_checks = {
    [](const Game& game, Ram& ram, Random& random) {
        // Any of the levels that have this maze.
        auto& level = ram.as<maze::Memory>().level;
        const usize other = random() % game.rules().levels.size();
        if (level != 0 && game.rules().level(other).map == game.rules().level(level - 1).map)
            level = static_cast<u16>(other + 1);
    },
    [](const Game& /*game*/, const Ram& ram) -> const char* {
        using namespace maze;
        const auto& memory = ram.as<Memory>();
        const auto in_wall = [&](const GridMover& mover) {
            return !on_screen(mover.cell()) || memory.map[number_of(mover.cell())] == Tile::wall;
        };
        if (memory.mode != Mode::playing) return nullptr;
        for (const Ghost& ghost : memory.round.ghosts) {
            if ((ghost.state == Ghost::State::roaming || ghost.state == Ghost::State::eyes) &&
                in_wall(ghost.mover))
                return "a ghost";
        }
        return in_wall(memory.round.hero.mover) ? "the hero" : nullptr;
    },
    [](const Game& game, Ram ram) {
        using namespace maze;
        const auto& memory = ram.as<Memory>();
        const auto playing = [&] { return memory.mode == Mode::playing && memory.in_demo == 0; };
        if (!comes_to(
                game, ram, 3000,
                [](int frame) { return frame % 2 == 0 ? Pad{} : holding(Button::start); }, playing))
            return false;
        // Every dot that is left can be reached, and some direction moves the hero.
        const ConstWorld world(game.rules(), memory);
        const GridCell before = world.hero_cell();
        const auto steps = world.layout.steps_from(before);
        int reachable = 0;
        for (usize cell = 0; cell < cell_count; ++cell)
            reachable +=
                memory.map[cell] >= Tile::dot && steps[cell] != Layout::unreachable ? 1 : 0;
        return reachable == memory.dots_left &&
               comes_to(
                   game, ram, 1000,
                   [](int frame) { return holding(static_cast<Button>(4 + frame / 30 % 4)); },
                   [&] { return !playing() || world.hero_cell() != before; });
    },
};

constexpr Checks sumo_checks = {
    [](const Game&, Ram&, Random&) {},
    [](const Game&, const Ram&) -> const char* { return nullptr; },
    [](const Game& game, Ram ram) {
        return comes_to(
            game, ram, 20'000,
            [](int frame) { return holding(frame / 600 % 2 == 0 ? Button::up : Button::down); },
            [&] { return outcome_of(ram) != Outcome::playing; });
    },
};

// She is never in a wall, so one of the four directions moves her, once any text has been closed.
constexpr Checks adventure_checks = {
    [](const Game&, Ram&, Random&) {},
    [](const Game&, const Ram&) -> const char* { return nullptr; },
    [](const Game& game, Ram ram) {
        const auto place = [&] { return game.program().locate(game.cartridge(), ram).value; };
        const HeroLocation before = place();
        const auto try_all = [](int frame) {
            return holding(static_cast<Button>(4 + frame / 30 % 4)) |
                   (frame % 20 == 0 ? holding(Button::start) : Pad{}) |
                   (frame % 7 == 0 ? holding(Button::a) : Pad{});
        };
        return comes_to(game, ram, 1000, try_all, [&] { return place() != before; });
    },
};

std::vector<Ram> starting_places(const Game& game, const Path& cases) {
    std::vector<Path> files = files_under(cases);
    std::ranges::sort(files);
    std::vector<Ram> places;
    for (const Path& file : files) {
        if (file.extension() != ".fm2") continue;
        const Movie movie = read_movie(cases / file);
        Ram ram = game.power_on(boot_for(game, movie, {}, file)).value;
        for (usize frame = 0; frame < movie.log.size(); ++frame) {
            if (frame % 20 == 0) places.push_back(ram);
            game.step(ram, movie.log[frame].input);
        }
    }
    return places;
}

Input mash(Input held, Random& random) {
    const auto roll = random();
    if (roll % 12 != 0) return {held.pads};
    // Mostly rightward, and seldom Start, reset or power.
    u32 bits = static_cast<u32>(random() & 0xFFF7) | (roll % 2400 == 0 ? 8 : 0);
    if (random() % 2 == 0) bits = (bits | 0x80) & ~0x40U;
    if (roll % 120'000 == 0) bits |= 0x10000U << random() % 2;
    return Input::from_bits(bits);
}

// Returns the number of stretches that went wrong.
int soak(const Game& game, const Checks& checks, const Path& cases, u64 frames) {
    constexpr int stretch_frames = 1000;
    const std::string_view name = game.program().name;
    const std::vector<Ram> places = starting_places(game, cases / name);
    int faults = 0;
    for (u64 stretch = 0; stretch < frames / stretch_frames; ++stretch) {
        Random random(stretch);
        Ram ram = places[random() % places.size()];
        checks.vary(game, ram, random);
        const char* stuck = nullptr;
        Input input;
        for (int frame = 0; frame < stretch_frames && stuck == nullptr; ++frame) {
            game.step(ram, input = mash(input, random));
            stuck = checks.inside_a_wall(game, ram);
        }
        if (stuck == nullptr && checks.can_go_on(game, ram)) continue;
        const HeroLocation hero = game.program().locate(game.cartridge(), ram).value;
        fmt::print(
            "{}, stretch {}: {} on level {}, with the hero at ({}, {})\n", name, stretch,
            stuck == nullptr ? "play cannot go on" : fmt::format("{} is inside a wall", stuck),
            hero.level, hero.x, hero.y);
        ++faults;
    }
    fmt::print("{}: {} frames from {} places, {} faults\n", name,
               frames / stretch_frames * stretch_frames, places.size(), faults);
    return faults;
}

}  // namespace

int main(int argc, char** argv) try {
    if (argc != 4) throw std::runtime_error("usage: sixty_soak CARTRIDGES GOLDEN_CASES FRAMES");
    const GameLoader loader(bundled_catalog(), argv[1], [](const std::string&) {});
    int faults = 0;
    for (const auto& [name, checks] : {std::pair("platformer", platformer_checks),
                                       {"maze", maze_checks},
                                       {"sumo", sumo_checks},
                                       {"adventure", adventure_checks}})
        faults += soak(loader.open(name), checks, argv[2], std::stoull(argv[3]));
    return faults == 0 ? 0 : 1;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
