#include <gmock/gmock.h>

#include "sixty/tests/roms/platformer/trial.hpp"

namespace sixty::platformer {
namespace {

using testing::HasSubstr;

const std::string plain_fall = "fall_gravity = 0.25\nrelease_gravity = 0.5\nfall_cap = 4\n";
const std::string plain_jump = "speed = 4\nrise_gravity = 0.125\n" + plain_fall;

// Heights in 1/256 px, on each frame until the landing.
std::vector<int> arc(Trial& trial, Pad steering = {}) {
    std::vector<int> heights;
    do {
        trial.hold(steering | a);
        heights.push_back((pixels(ground) - trial.hero().body.y).raw());
    } while (!trial.hero().flight.grounded());
    return heights;
}

std::vector<int> arc_of(const std::string& jump) {
    Trial trial({.rows = {"  H"}, .jump = jump});
    return arc(trial);
}

TEST(JumpFiles, FamicomRises66Or70Or82ByTheSpeedAtTakeOff) {
    const Game game = make_game({.rows = {"  H"}, .settings = "jump = \"famicom\""});
    for (const auto& [speed, height, frames] :
         {std::tuple{255, 66, 32}, {256, 70, 35}, {399, 70, 35}, {400, 82, 32}}) {
        Trial trial(game);
        // The frame of the jump slows her by 152/4096 first.
        trial.hero().runner.speed = FineSpeed::from_raw(speed * 16 + 152);
        trial.hold(a);
        EXPECT_EQ(trial.hold_until(a, [&] { return !trial.hero().flight.going_up(); }), frames)
            << speed;
        EXPECT_EQ(trial.height(), height) << speed;
    }
}

TEST(JumpFiles, FloatyHangsAndThenDropsFastWhileSnappyIsQuick) {
    const auto bundled = [](const char* name) {
        return arc_of(read_file(test::source_path("roms/platformer/jumps") / name));
    };
    const auto near_top = [](const std::vector<int>& heights) {
        return std::ranges::count_if(heights, [](int height) { return height >= 58 * 256; });
    };
    const std::vector<int> classic = bundled("classic.toml");
    const std::vector<int> floaty = bundled("floaty.toml");
    EXPECT_GT(near_top(floaty), near_top(classic) * 3 / 2);
    EXPECT_EQ(floaty.end()[-3] - floaty.end()[-2], 6 * 256);
    EXPECT_LE(bundled("snappy.toml").size(), classic.size() * 3 / 4);
}

TEST(JumpFiles, TheStartOptionOverridesTheLevelsJump) {
    const Game game = test::loader().open("platformer");
    const auto famicom = std::ranges::find_if(
        game.rules().jumps, [](const JumpRecord& jump) { return jump.name.text() == "famicom"; });
    Trial trial(game,
                {.level = 1, .jump = static_cast<u8>(famicom - game.rules().jumps.begin() + 1)});
    EXPECT_EQ(std::ranges::max(arc(trial)), 66 * 256);
}

TEST(JumpFiles, AHeightAndATimeGiveAParabola) {
    const std::vector<int> heights = arc_of("height = 50\nframes_to_apex = 20\n" + plain_fall);
    for (int frame = 1; frame <= 20; ++frame) {
        EXPECT_EQ(heights[frame - 1], (50 * 400 - 50 * (20 - frame) * (20 - frame)) / 400 * 256)
            << frame;
    }
}

TEST(JumpFiles, CurvesGiveEachFrameItsOwnGravity) {
    const std::vector<int> heights = arc_of(
        "speed = 8\nrise_gravity = [[1, 0], [3, 4]]\nfall_gravity = [[2, 0.5], [4, "
        "1.5]]\nrelease_gravity = 1\nfall_cap = 4\n");
    // It rises by 8, 8, 6 and 2, and falls by 0.5, 1, 2, 3.5 and then the cap.
    std::vector<int> halves;
    for (const int height : std::span(heights).first(10)) halves.push_back(height / 128);
    EXPECT_EQ(halves, (std::vector{16, 32, 44, 48, 47, 45, 41, 34, 26, 18}));
}

TEST(JumpFiles, ReleaseGravityLastsUntilTheTop) {
    Trial trial({.rows = {"  H"}, .jump = plain_jump});
    trial.hold(a);
    for (const int speed : {-896, -768, -640, -512, -384, -256, -128, 0, 64, 128}) {
        trial.wait(1);
        ASSERT_EQ(trial.hero().flight.speed.raw(), speed);
    }
}

TEST(JumpFiles, MistakesAreNamed) {
    const auto error = [](const std::string& jump) {
        return test::error_of([&] { arc_of(jump); });
    };
    EXPECT_THAT(error("height = 9\n" + plain_jump), HasSubstr("either \"speed\", or \"height\""));
    EXPECT_THAT(error("ledge_frame = 1\n" + plain_jump),
                HasSubstr("own.toml:1: ledge_frame: unknown key. Did you mean \"ledge_frames\"?"));
    EXPECT_THAT(error("speed = 30\nrise_gravity = 0.01\n" + plain_fall),
                HasSubstr("more than 240 frames"));
}

TEST(JumpAssist, AJumpWorksForExactlySoManyFramesAfterALedge) {
    for (const int allowed : {0, 5}) {
        const Game game =
            make_game({.rows = {"  H"},
                       .floor = "####          ",
                       .jump = plain_jump + fmt::format("ledge_frames = {}", allowed)});
        for (int late = 1; late <= allowed + 1; ++late) {
            Trial trial(game);
            trial.hold_until(right, [&] { return !trial.hero().flight.grounded(); });
            trial.hold(right, late - 1);
            trial.hold(right | a);
            EXPECT_EQ(trial.hero().flight.going_up(), late <= allowed) << allowed << " " << late;
        }
    }
}

TEST(JumpAssist, GivesNoSecondJump) {
    Trial trial({.rows = {"  H"}, .jump = plain_jump + "ledge_frames = 9"});
    for (const Pad pad : {a, Pad{}, a}) trial.hold(pad);
    EXPECT_EQ(trial.hero().flight.phase, Flight::Phase::coasting);
}

TEST(JumpAssist, APressIsRememberedForExactlySoManyFrames) {
    for (const int allowed : {0, 5}) {
        Trial dropped({.rows = {"  H", "", ""},
                       .jump = plain_jump + fmt::format("buffer_frames = {}", allowed)});
        const int landing = [&] {
            Trial probe = dropped;
            return probe.hold_until({}, [&] { return probe.height() == 0; });
        }();
        for (int early = 1; early <= allowed + 1; ++early) {
            Trial trial = dropped;
            trial.wait(landing - early);
            trial.hold(a, early + 1);
            EXPECT_EQ(trial.hero().flight.going_up(), early <= allowed) << allowed << " " << early;
        }
    }
}

TEST(JumpAssist, ACornerIsDodgedByExactlySoManyPixels) {
    for (const int allowed : {0, 3}) {
        const Game game =
            make_game({.rows = {"   #", "", "  H"},
                       .jump = plain_jump + fmt::format("corner_pixels = {}", allowed)});
        for (int overlap = 1; overlap <= allowed + 1; ++overlap) {
            Trial trial(game);
            trial.place(43 + overlap);
            trial.hold(a, 20);
            EXPECT_EQ(trial.height() > 18, overlap <= allowed);
            EXPECT_EQ(trial.x(), overlap <= allowed ? 43 : 43 + overlap);
        }
    }
}

}  // namespace
}  // namespace sixty::platformer
