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
};

template <Corridor Shape>
constexpr Program corridor_program() {
    Program program = {.name = "dot"};
    program.start = [](const Rules&, Ram&) {};
    program.update = [](const Rules&, Ram& ram) {
        auto& memory = ram.as<dot::Memory>();
        const Pad pad = memory.system.held();
        // Opposite directions together are a shortcut that the solver must not take.
        const int step = pad.has(Button::left) && pad.has(Button::right) ? 50 : pad.horizontal();
        const int x = std::clamp(memory.x.whole() + step, -400, 100);
        memory.x = pixels(x);
        if (x == Shape.key_x || Shape.key_x == 0) memory.presses[0] = 1;
        const bool shut = static_cast<int>(memory.system.frame) % Shape.gate_period <
                          Shape.gate_period - Shape.gate_open;
        memory.presses[1] = x > 40 && x < 50 && shut ? 1 : 0;
        if (Shape.honest && x == 100 && memory.presses[0] != 0)
            memory.system.set_outcome(Outcome::won);
    };
    program.guide.stand = [](const Rules&, const Survey&, const Ram& ram) {
        const auto& memory = ram.as<dot::Memory>();
        Evaluation evaluation{Verdict::playing, static_cast<u32>(100 - memory.x.whole()),
                              memory.x.whole(), 0, memory.presses[0]};
        if (evaluation.distance == 0 && evaluation.stage != 0) evaluation.verdict = Verdict::won;
        if (memory.presses[1] != 0) evaluation.verdict = Verdict::failed;
        return evaluation;
    };
    program.guide.liken = [](const Rules&, const Ram& ram, int, StateKey& key) {
        const auto& memory = ram.as<dot::Memory>();
        key.add(memory.x.raw(), memory.presses[0], memory.system.frame % Shape.gate_period);
    };
    return program;
}

template <Corridor Shape>
solver::Result solve(const solver::Options& options = {}) {
    static constexpr std::array inputs = {holding(Button::left, Button::right),
                                          holding(Button::right), holding(Button::left), holding()};
    Program program = corridor_program<Shape>();
    program.schema = dot::program.schema;
    program.guide.inputs = inputs;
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
