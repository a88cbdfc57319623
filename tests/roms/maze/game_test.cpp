#include <gmock/gmock.h>

#include "sixty/tests/roms/maze/trial.hpp"

namespace sixty::maze {
namespace {

using testing::HasSubstr;

int frames_to(Trial& trial, Mode mode) {
    return trial.wait_until([&] { return trial.memory().mode == mode; }, 20000);
}

void be_caught(Trial& trial) {
    trial.place_hero({1, 3}, Heading::left);
    trial.place_ghost(Role::leader, {1, 3}, Heading::right);
    trial.wait(1);
}

TEST(MazeScores, GhostsDoubleFrom200AndFreezePlayFor60Frames) {
    Trial trial;
    trial.clear_dots();
    trial.place_hero({1, 3}, Heading::left);
    for (const auto& [role, points] :
         {std::pair{0, 200U}, {1, 400U}, {2, 800U}, {3, 1600U}, {0, 200U}}) {
        if (role == 0) trial.feed(Tile::power);
        const u32 before = trial.memory().score;
        trial.place_ghost(static_cast<Role>(role), {1, 3}, Heading::right);
        trial.ghost(static_cast<Role>(role)).frightened = 1;
        trial.wait(1);
        EXPECT_EQ(trial.memory().score - before, points);
        EXPECT_EQ(trial.memory().system.sound.song, index_of(Song::eyes) + 1);
        const u32 clock = trial.round().clock;
        EXPECT_EQ(trial.wait_until([&] { return trial.round().clock != clock; }), 61);
    }
    EXPECT_EQ(trial.memory().mode, Mode::playing) << "eyes do no harm";
}

TEST(MazeScores, ABonusComesAt70And170DotsForNineToTenSeconds) {
    Trial trial;
    trial.hide_hero();
    trial.bench_ghosts();
    ASSERT_GT(trial.memory().dots_left, 100);
    for (int dots = 1; dots <= 100; ++dots) {
        trial.feed();
        ASSERT_EQ(trial.round().bonus_frames > 0, dots == 70) << dots;
        if (dots != 70) continue;
        EXPECT_NEAR(trial.wait_until([&] { return trial.round().bonus_frames == 0; }), 570, 30);
    }
    // The first bundled maze has its own count, to which 170 of 244 scales.
    Trial bundled(1, test::loader().open("maze"));
    bundled.place_hero({0, 0}, Heading::left);
    const int total = bundled.memory().dots_left;
    bundled.memory().dots_left = static_cast<u16>(total - std::lround(170.0 * total / 244) + 1);
    bundled.feed();
    EXPECT_GT(bundled.round().bonus_frames, 0);
}

TEST(MazeScores, EachLevelsBonusIsWorthTheTablesPoints) {
    const std::array points = {100U,  300U,  500U,  500U,  700U,  700U, 1000U,
                               1000U, 2000U, 2000U, 3000U, 3000U, 5000U};
    for (u16 level = 1; level <= 21; ++level) {
        Trial trial(level);
        trial.round().bonus_frames = 100;
        trial.place_hero({15, 13}, Heading::left);
        trial.wait(3);
        EXPECT_EQ(trial.memory().score, pick(points, level - 1)) << level;
    }
}

TEST(MazeScores, OneExtraLifeAt10000AndTheBestOutlastsAReset) {
    Trial trial;
    trial.hide_hero();
    for (const auto& [score, lives] : {std::pair{9980U, 3U}, {9990U, 4U}, {19990U, 4U}}) {
        trial.memory().score = score;
        trial.feed();
        EXPECT_EQ(trial.memory().lives, lives);
    }
    trial.game().step(trial.ram(), {.reset = true});
    EXPECT_EQ(std::pair(trial.memory().high_score, trial.memory().score), std::pair(20000U, 0U));
}

TEST(MazeFlow, TheDeathPlaysOutAndTheNextLifeKeepsTheDotsButRestartsTheClockAndSeed) {
    Trial trial;
    trial.wait(100);
    trial.round().random = 7;
    be_caught(trial);
    const auto map = trial.memory().map;
    std::set<u64> pictures;
    EXPECT_EQ(trial.wait_until([&] {
        Scene scene;
        trial.game().draw(trial.ram(), scene);
        if (trial.memory().mode_frames >= 45)
            pictures.insert(hash_bytes(std::as_bytes(std::span(scene.pattern_ram))));
        return trial.memory().mode == Mode::ready;
    }),
              45 + 120);
    EXPECT_EQ(pictures.size(), 8U);
    EXPECT_EQ(std::tuple(trial.memory().lives, trial.round().phase_frames, trial.round().random),
              std::tuple(2U, 0U, 0U));
    EXPECT_TRUE(trial.memory().map == map);
}

TEST(MazeFlow, TheThirdDeathLosesAndLeadsToTheTitle) {
    Trial trial;
    for (int death = 0; death < 3; ++death) {
        EXPECT_EQ(outcome_of(trial.ram()), Outcome::playing);
        be_caught(trial);
        frames_to(trial, death < 2 ? Mode::playing : Mode::game_over);
    }
    EXPECT_EQ(outcome_of(trial.ram()), Outcome::lost);
    EXPECT_EQ(frames_to(trial, Mode::title), 240);
}

TEST(MazeFlow, PauseStopsEverything) {
    Trial trial;
    trial.hold(holding(Button::start), 100);
    EXPECT_EQ(std::pair(trial.round().clock, int{trial.hero().x}), std::pair(0U, 127));
    trial.wait(1);
    trial.hold(holding(Button::start), 2);
    EXPECT_EQ(trial.hero().x, 126);
}

TEST(MazeFlow, PlayGoesOnPastLevel21AtItsDifficultyWithoutOverflow) {
    for (const auto& [level, next] : std::map<u16, int>{{21, 22}, {255, 256}, {65535, 65515}}) {
        Trial trial;
        const int dots = trial.memory().dots_left;
        trial.memory().level = level;
        trial.memory().score = 9'999'995;
        trial.memory().dots_left = 1;
        trial.feed();
        frames_to(trial, Mode::playing);
        EXPECT_EQ(std::tuple(int{trial.memory().level}, int{trial.memory().dots_left},
                             trial.memory().score),
                  std::tuple(next, dots, 9'999'999U));
        EXPECT_EQ(
            std::pair(trial.world().settings.hero_speed, trial.world().settings.fright_frames),
            std::pair(90, 0));
    }
}

TEST(MazeFlow, TheTitlePlaysTheWholeDemoAndItSetsNoRecord) {
    Trial trial(0, test::loader().open("maze"));
    EXPECT_EQ(frames_to(trial, Mode::playing), 600);
    frames_to(trial, Mode::title);
    EXPECT_TRUE(trial.memory().demo.over(trial.game().rules()))
        << "the hero died, so the demo needs recording again";
    EXPECT_GT(trial.memory().score, 0U);
    EXPECT_EQ(trial.memory().high_score, 0U);
}

TEST(MazeDrawing, FiveActorsInOneLaneAreNeverMissingForTwoFramesRunning) {
    Trial trial;
    trial.place_hero({3, 3}, Heading::left);
    for (int role = 0; role < 4; ++role)
        trial.place_ghost(static_cast<Role>(role), {8 + 4 * role, 3}, Heading::right);
    trial.hold(holding(Button::start));
    std::array<int, 10> missing_for{};
    for (int frame = 0; frame < 32; ++frame) {
        trial.wait(1);
        Scene scene;
        trial.game().draw(trial.ram(), scene);
        Picture limited{};
        Picture unlimited{};
        render(scene, limited);
        render(scene, unlimited, SpriteLimit::none);
        for (int half = 0; half < 10; ++half) {
            const int x = (half < 2 ? 28 : 36 + half / 2 * 32) + (half % 2 == 0 ? -3 : 3);
            bool missing = false;
            for (int y = 20; y < 36; ++y) missing = missing || limited[y][x] != unlimited[y][x];
            missing_for[half] = missing ? missing_for[half] + 1 : 0;
            ASSERT_LE(missing_for[half], half < 2 ? 0 : 1) << half;
        }
        ASSERT_TRUE(limited != unlimited) << "the line is crowded";
    }
}

TEST(MazePacking, FaultsAreRefusedWithTheirCell) {
    const auto error = [](const Plan& plan) { return test::error_of([&] { make_game(plan); }); };
    const auto with_cell = [](usize column, usize row, char letter) {
        Plan plan;
        plan.rows[row - 2][column] = letter;
        return plan;
    };
    EXPECT_THAT(error(with_cell(3, 8, '.')), HasSubstr("cell (3, 8): this dot cannot be reached"));
    EXPECT_THAT(error({.edits = {{R"(value="4")", R"(value="0")"}}}),
                HasSubstr("cell (0, 11): this tunnel is unpaired"));
    EXPECT_THAT(error({.edits = {{R"(x="104" y="80")", R"(x="120" y="80")"}}}),
                HasSubstr("cell (19, 10): the pen must cover only empty cells"));
    Plan shut = with_cell(15, 9, '#');
    shut.rows[7][16] = '#';
    EXPECT_THAT(error(shut), HasSubstr("cell (13, 10): there is no way out of the pen"));
    EXPECT_THAT(error(with_cell(15, 8, '#')),
                HasSubstr("cell (15, 8): there is no way out of the pen"));
    EXPECT_THAT(
        error({.edits = {{R"(type="start" x="120" y="120")", R"(type="start" x="4" y="64")"}}}),
        HasSubstr("cell (1, 8): the start is not in a horizontal lane"));
}

TEST(MazeReloading, MovesTheHeroOnlyIfHisCellHasBecomeAWall) {
    Plan plan;
    plan.rows[1][3] = '#';
    const Game changed = make_game(plan);
    for (const auto& [from, to] : std::map<int, int>{{3, 2}, {9, 9}}) {
        Trial trial;
        trial.place_hero({from, 3}, Heading::left);
        changed.program().reload(changed.cartridge(), trial.ram());
        EXPECT_EQ(trial.hero().cell(), (GridCell{to, 3}));
        EXPECT_EQ(trial.memory().map[number_of({3, 3})], Tile::wall);
    }
}

// Keeps its own account of the score, from what has gone from the maze.
class Referee {
public:
    explicit Referee(Trial& trial) : trial_(trial), before_(trial.memory()) {}

    void check_frame() {
        const Memory& now = trial_.memory();
        for (usize cell = 0; cell < cell_count; ++cell) {
            if (before_.map[cell] < Tile::dot || now.map[cell] != Tile::empty ||
                now.level != before_.level)
                continue;
            score_ += before_.map[cell] == Tile::dot ? 10 : 50;
            if (before_.map[cell] == Tile::power) chain_ = 0;
        }
        for (usize index = 0; index < ghost_count; ++index) {
            if (now.round.ghosts[index].is_eaten() && !before_.round.ghosts[index].is_eaten())
                score_ += 200U << chain_++;
            check_ghost(index);
        }
        if (now.round.bonus_score_frames > before_.round.bonus_score_frames)
            score_ += std::array{100, 300, 500, 500, 700}[now.level - 1];
        ASSERT_EQ(now.score, score_);
        const GridMover& hero = now.round.hero.mover;
        ASSERT_TRUE(is_lane(hero));
        // He rests only against a wall, in the middle of his cell.
        ASSERT_TRUE(rested(hero, before_.round.hero.mover, ghost_count) < 8 ||
                    (hero.x % 8 == 3 && hero.y % 8 == 4 &&
                     !trial_.world().layout.leads(hero.cell(), hero.heading)));
        before_ = now;
    }

private:
    bool is_lane(const GridMover& mover) {
        const Tile tile = trial_.memory().map[number_of(mover.cell())];
        return on_screen(mover.cell()) && tile != Tile::wall && tile != Tile::door;
    }

    int rested(const GridMover& now, const GridMover& before, usize who) {
        if (trial_.round().clock == before_.round.clock) return rests_[who];
        return rests_[who] = now.x == before.x && now.y == before.y ? rests_[who] + 1 : 0;
    }

    void check_ghost(usize index) {
        const Ghost& ghost = trial_.round().ghosts[index];
        ASSERT_TRUE(is_lane(ghost.mover) ||
                    (ghost.state != Ghost::State::roaming && ghost.state != Ghost::State::eyes));
        ASSERT_LT(rested(ghost.mover, before_.round.ghosts[index].mover, index), 8);
    }

    Trial& trial_;
    Memory before_;
    std::array<int, ghost_count + 1> rests_{};
    u32 score_ = 0;
    int chain_ = 0;
};

TEST(MazeProperties, OnRandomInputNobodyIsInAWallOrStuckAndTheScoreIsWhatWasEaten) {
    const Game game = test::loader().open("maze");
    for (unsigned seed = 0; seed < 8; ++seed) {
        Trial trial(static_cast<u16>(seed % 4 + 1), game);
        trial.memory().lives = 99;
        Referee referee(trial);
        std::mt19937 random(seed);
        for (int frame = 0; frame < 6000; ++frame) {
            trial.hold(random() % 10 == 0 ? Pad{static_cast<u8>(random() & 0xF0)} : Pad{});
            ASSERT_NO_FATAL_FAILURE(referee.check_frame()) << seed << " " << frame;
        }
    }
}

}  // namespace
}  // namespace sixty::maze
