// The first eight levels against the frozen program of release 1.0.0.
#include <gtest/gtest.h>

#include "sixty/core/console/battery.hpp"
#include "sixty/core/console/ram_map.hpp"
#include "sixty/platform/host/save_owners.hpp"
#include "sixty/tests/roms/platformer/trial.hpp"
#include "sixty/tools/formats/movie_file.hpp"
#include "sixty/tools/formats/saves.hpp"

namespace sixty::platformer {
namespace {

const Path first_release = test::source_path("tests/released/1.0.0/platformer");

class BothRevisions : public testing::TestWithParam<u16> {
protected:
    Game old = test::loader().open(list_files(first_release, ".cart").at(0));
    Game now = test::loader().open("platformer");
};

usize offset_in(const Game& game, const std::string& name) {
    const auto values = list_values(game.program().ram);
    return find_by(values, &RamValue::name, name)->offset;
}

// Random input seldom gets far, so each run first follows the level's golden movie for a while.
TEST_P(BothRevisions, MoveTheHeroAlikeOnRandomInput) {
    ASSERT_EQ(std::pair(old.program().revision, now.program().revision), std::pair(1U, 2U));
    const Boot boot{.level = GetParam()};
    const InputLog win = read_movie(test::source_path(fmt::format(
                                        "tests/golden/platformer/level-{}/movie.fm2", boot.level)))
                             .log;
    const usize old_x = offset_in(old, "hero.x");
    const usize old_y = offset_in(old, "hero.y");
    const usize old_power = offset_in(old, "power");
    const char* const runs_wanted = std::getenv("SIXTY_RUNS");
    const unsigned runs = runs_wanted == nullptr ? 12 : std::stoi(runs_wanted);
    for (unsigned seed = 0; seed < runs; ++seed) {
        Ram before = old.power_on(boot).value;
        Ram after = now.power_on(boot).value;
        auto& memory = after.as<Memory>();
        test::Masher masher(seed);
        const usize lead = win.size() * seed / runs;
        for (usize frame = 0; frame < lead + 1200 && memory.system.outcome == Outcome::playing;
             ++frame) {
            if (frame == lead) {
                memory.power = static_cast<Power>(seed % 3);
                before.write(old_power, memory.power);
            }
            const Input input = frame < lead ? win[frame].input : Input{masher.next().pads};
            old.step(before, input);
            now.step(after, input);
            const Body& hero = memory.state.hero.body;
            ASSERT_EQ(
                std::tuple(hero.x.raw(), hero.y.raw(), memory.system.outcome),
                std::tuple(before.read<i32>(old_x), before.read<i32>(old_y), outcome_of(before)))
                << "seed " << seed << ", frame " << frame;
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Level, BothRevisions, testing::Range<u16>(1, 9));

TEST(Revisions, ASaveFromTheFirstKeepsItsBestScoreAndProgress) {
    const Game old = test::loader().open(list_files(first_release, ".cart").at(0));
    const Game now = test::loader().open("platformer");
    EXPECT_EQ(save_name(old.cartridge()), save_name(now.cartridge()));
    const auto booted = [](const Game& game) {
        return game
            .power_on({.battery =
                           restore_battery(game.program(), read_battery(first_release / "game.sav"))
                               .bytes})
            .value;
    };
    const Records records = booted(now).as<Memory>().records;
    EXPECT_GT(records.high_score, 0);
    EXPECT_EQ(records.high_score, booted(old).read<u32>(offset_in(old, "high_score")));
    EXPECT_EQ(records.furthest_level, booted(old).read<u32>(offset_in(old, "furthest_level")));
}

}  // namespace
}  // namespace sixty::platformer
