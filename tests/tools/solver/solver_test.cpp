// The solver on a game that is none of the bundled ones: a corridor with a gate that opens briefly.
#include "sixty/tools/solver/solver.hpp"

#include <gmock/gmock.h>

#include "sixty/tests/support/games.hpp"
#include "sixty/tools/packer/packer.hpp"

namespace sixty::test {
namespace {

using Verdict = Evaluation::Verdict;

// It reuses the dot's RAM and cartridge, with `presses[0]` as a key and `presses[1]` as a lost
// life.
struct Corridor {
    int gate_period = 1;  // The gate, from x = 40 to 50, is deadly but for the end of each period.
    int gate_open = 1;
    int key_x = 0;  // The way out, at x = 100, needs the key from here.
    bool honest = true;
    int ledge_x = -400;  // There is no way back from the left of this.
    // With `forgetful`, the hooks leave the key out. With `none`, there are no hooks.
    enum class Hooks : u8 { whole, forgetful, none } hooks = Hooks::whole;
};

constexpr std::array fields_of_corridor = {
    group(&dot::Memory::system, "", system_fields),
    field(&dot::Memory::x, "x", ""),
    field(&dot::Memory::presses, "presses", ""),
};

template <Corridor Shape>
constexpr Program corridor_program() {
    Program program = {.name = "dot", .ram = fields_of_corridor};
    program.start = [](const Rules&, Ram&) {};
    program.update = [](const Rules&, Ram& ram) {
        auto& memory = ram.as<dot::Memory>();
        const Pad pad = memory.system.held();
        // Opposite directions together are a shortcut that the solver must not take.
        const int step = pad.has(Button::left) && pad.has(Button::right) ? 50 : pad.horizontal();
        const int end = memory.x.whole() < Shape.ledge_x ? Shape.ledge_x - 1 : 100;
        const int x = std::clamp(memory.x.whole() + step, -400, end);
        memory.x = pixels(x);
        if (x == Shape.key_x || Shape.key_x == 0) memory.presses[0] = 1;
        const bool shut = static_cast<int>(memory.system.frame) % Shape.gate_period <
                          Shape.gate_period - Shape.gate_open;
        memory.presses[1] = x > 40 && x < 50 && shut ? 1 : 0;
        if (Shape.honest && x == 100 && memory.presses[0] != 0)
            memory.system.set_outcome(Outcome::won);
    };
    if (Shape.hooks == Corridor::Hooks::none) return program;
    program.guide.stand = [](const Rules&, const Survey&, const Ram& ram) {
        const auto& memory = ram.as<dot::Memory>();
        Evaluation evaluation{Verdict::playing, static_cast<u32>(100 - memory.x.whole()),
                              memory.x.whole(), 0, memory.presses[0]};
        if (evaluation.distance == 0 && evaluation.stage != 0) evaluation.verdict = Verdict::won;
        if (memory.presses[1] != 0) evaluation.verdict = Verdict::failed;
        if (Shape.hooks == Corridor::Hooks::forgetful) evaluation.stage = 0;
        return evaluation;
    };
    program.guide.liken = [](const Rules&, const Ram& ram, int, StateKey& key) {
        const auto& memory = ram.as<dot::Memory>();
        key.add(memory.x.raw(), memory.system.frame % Shape.gate_period);
        if (Shape.hooks == Corridor::Hooks::whole) key.add(memory.presses[0]);
    };
    return program;
}

template <Corridor Shape>
solver::Result solve(const solver::Options& options = {}) {
    static constexpr std::array inputs = {holding(Button::left, Button::right),
                                          holding(Button::right), holding(Button::left), holding()};
    Program program = corridor_program<Shape>();
    program.schema = dot::program.schema;
    if (Shape.hooks != Corridor::Hooks::none) program.guide.inputs = inputs;
    const std::array<const Program*, 1> programs{&program};
    const Catalog catalog(programs);
    const Scratch folder;
    dot::write_source(folder);
    return solver::solve(
        std::get<Game>(
            Game::load(pack({folder.path(), FileAccess::own_folder}, catalog).image, catalog)),
        {.level = 1}, options);
}

constexpr Corridor slow_gate{.gate_period = 600, .gate_open = 30};

TEST(Solver, WalksStraightDownAnOpenCorridorAndNeverPressesOppositeDirections) {
    const solver::Result result = solve<Corridor{}>();
    EXPECT_TRUE(result.won());
    ASSERT_EQ(result.log.size(), 100U);
    for (const LoggedFrame& frame : result.log)
        EXPECT_EQ(frame.input.pads[0], holding(Button::right));
}

TEST(Solver, WaitsForAHazard) {
    const solver::Result result = solve<slow_gate>();
    ASSERT_TRUE(result.won());
    for (usize frame = 0; frame < result.route.size(); ++frame) {
        if (result.route[frame].x > 40 && result.route[frame].x < 50) {
            EXPECT_GE(frame % 600, 570U);
        }
    }
}

TEST(Solver, GoesFarBackWhenItsGuidePointsOnlyForward) {
    const solver::Result result = solve<Corridor{.key_x = -400}>();
    EXPECT_TRUE(result.won());
    EXPECT_GE(result.log.size(), 900U);
}

TEST(Solver, TellsApartByTheirFieldsTheStatesThatAKeyMerges) {
    constexpr Corridor corridor{.key_x = -400, .hooks = Corridor::Hooks::forgetful};
    EXPECT_TRUE(solve<corridor>({.hold = 8}).won());
}

TEST(Solver, WinsAGameWithNoHooks) {
    constexpr Corridor corridor{.key_x = -200, .hooks = Corridor::Hooks::none};
    const solver::Result result = solve<corridor>({.hold = 8});
    ASSERT_TRUE(result.won());
    EXPECT_EQ(result.route.back().x, 100);
}

std::vector<Input> held_for(usize frames, Pad pad) {
    return std::vector<Input>(frames, {{pad}});
}

TEST(Solver, GoesOnFromTheEndOfAnOpening) {
    const solver::Result result =
        solve<Corridor{}>({.opening = held_for(30, holding(Button::left))});
    ASSERT_TRUE(result.won());
    EXPECT_EQ(result.log.size(), 30U + 130U);
    EXPECT_EQ(result.route[30].x, -30);
}

TEST(Solver, ReachesAnotherGoal) {
    const solver::Result result =
        solve<Corridor{.key_x = -64}>({.until = "presses[0] == 1 && x >= 16"});
    ASSERT_TRUE(result.won());
    EXPECT_EQ(result.route.back().x, 16);
    EXPECT_EQ(std::ranges::min(result.route).x, -64);
}

// The search stops once it has the length that is known to be the least.
template <Corridor Shape>
solver::Result improve(solver::Options options, usize least) {
    std::stop_source stop;
    options.stop = stop.get_token();
    options.report = [&](const solver::Progress& progress) {
        if (progress.frames == least) stop.request_stop();
    };
    return solve<Shape>(options);
}

TEST(Solver, FindsTheFastestWinPastADetour) {
    // Deciding every 8 frames overshoots the key. The best run goes 37 px left, and 137 right.
    const solver::Result result = improve<Corridor{.key_x = -37}>({.fastest = true}, 174);
    EXPECT_GT(result.first_win_frames, 174U);
    EXPECT_EQ(result.log.size(), 174U);
}

TEST(Solver, ImprovesAnOpeningThatWins) {
    std::vector<Input> slow = held_for(500, holding(Button::right));
    slow.insert(slow.begin() + 20, 45, Input{});
    const solver::Result result = improve<Corridor{}>({.opening = slow}, 100);
    EXPECT_EQ(result.first_win_frames, 145U);
    EXPECT_EQ(result.log.size(), 100U);
}

TEST(Solver, FindsTheSameTrapOnAnyNumberOfThreads) {
    constexpr Corridor ledge{.ledge_x = -50};
    const solver::Result result = solve<ledge>({.traps = true});
    ASSERT_EQ(result.traps.size(), 1U);
    EXPECT_LT(result.traps[0].at.x, -50);
    EXPECT_EQ(solve<ledge>({.threads = 3, .traps = true}).traps.at(0).log, result.traps[0].log);
    EXPECT_THAT(solve<Corridor{}>({.traps = true}).traps, testing::IsEmpty());
}

TEST(Solver, ChangesButtonsOnlyEveryNthFrame) {
    for (const int hold : {3, 8, 10}) {
        const solver::Result result = solve<slow_gate>({.hold = hold});
        ASSERT_TRUE(result.won());
        for (usize frame = 0; frame < result.log.size(); ++frame) {
            ASSERT_EQ(result.log[frame].input, result.log[frame / hold * hold].input);
        }
    }
}

TEST(Solver, FallsBackToSingleFramesWhereTheTimingNeedsThem) {
    // Crossing takes the nine frames for which it is open.
    constexpr Corridor tight{.gate_period = 64, .gate_open = 9};
    EXPECT_TRUE(solve<tight>().won());
    const solver::Result held = solve<tight>({.hold = 8});
    EXPECT_EQ(held.ending, solver::Ending::out_of_states);
    EXPECT_EQ(held.route.back().x, 40);
    EXPECT_EQ(held.progress.percent, 40);
}

TEST(Solver, StopsAtItsLimits) {
    EXPECT_EQ(solve<slow_gate>({.time_limit = {}}).ending, solver::Ending::out_of_time);
    EXPECT_EQ(solve<slow_gate>({.memory_limit = 1}).ending, solver::Ending::out_of_memory);
}

TEST(Solver, ReportsNoWinThatAFreshConsoleDoesNotConfirm) {
    EXPECT_THAT(error_of([] { solve<Corridor{.honest = false}>(); }),
                testing::HasSubstr("does not win when replayed"));
}

}  // namespace
}  // namespace sixty::test
