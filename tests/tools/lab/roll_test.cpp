#include "sixty/tools/lab/model/roll.hpp"

#include <gmock/gmock.h>

#include "sixty/tests/support/scratch.hpp"
#include "sixty/tools/formats/movie_file.hpp"

namespace sixty::lab {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr Lane lane_a = Lane::of(0, Button::a);

std::string picture_of(const Roll& roll, Lane lane = lane_a) {
    std::string picture;
    for (const Input input : roll.take.inputs) picture += lane.is_on(input) ? '#' : '.';
    return picture;
}

TEST(Roll, PastesACopyAndRepeatsAPattern) {
    Roll roll;
    roll.paint(2, 3, lane_a, true);
    const std::vector<Input> copied = roll.copy(2, 3);
    roll.fill(1, copied.size(), copied);
    EXPECT_EQ(picture_of(roll), "##.");
    roll.fill(5, 7, copied);
    EXPECT_EQ(picture_of(roll), "##..##.##.#");
}

TEST(Roll, PaintsEitherWayAndLengthensTheTake) {
    Roll roll;
    roll.paint(6, 3, lane_a, true);
    roll.paint(4, 4, lane_a, false);
    roll.paint(1, 2, Lane::of(1, Button::left), true);
    roll.paint(2, 2, {Lane::pad_lanes + 1}, true);
    EXPECT_EQ(picture_of(roll), "..#.##");
    EXPECT_EQ(roll.input(2), (Input{{Pad{}, holding(Button::left)}, false, true}));
}

TEST(Roll, MarkersMoveWithTheirFrames) {
    Roll roll;
    roll.paint(3, 5, lane_a, true);
    roll.mark(5, "last");
    roll.mark(2, "early");
    roll.mark(3, "first");
    roll.subtitles = {{3, "hello"}};
    roll.insert(3, 2);
    EXPECT_EQ(picture_of(roll), "....###");
    EXPECT_THAT(roll.markers,
                ElementsAre(Marker{2, "early"}, Marker{5, "first"}, Marker{7, "last"}));
    roll.erase(4, 2);
    EXPECT_EQ(picture_of(roll), "...##");
    EXPECT_THAT(roll.markers, ElementsAre(Marker{2, "early"}, Marker{5, "last"}));
    EXPECT_THAT(roll.subtitles, ElementsAre(Subtitle{4, "hello"}));
    roll.erase(5, 100);
    EXPECT_EQ(picture_of(roll), "...#");
}

TEST(Roll, SwitchingBranchesLosesNoTake) {
    Roll roll;
    roll.paint(1, 1, lane_a, true);
    roll.keep_branch("short");
    roll.paint(3, 3, lane_a, true);
    roll.switch_to(roll.branches[0]);
    EXPECT_EQ(picture_of(roll), "#");
    roll.switch_to(roll.branches[1]);
    EXPECT_EQ(picture_of(roll), "#.#");
    EXPECT_EQ(roll.branches.size(), 2);
}

TEST(Roll, SurvivesBothMovieFormats) {
    Roll roll{{"", 2, "my jump"}};
    for (usize lane = 0; lane < Lane::count; ++lane)
        roll.paint(lane + 1, 3 * lane + 1, {lane}, true);
    roll.mark(7, "comment sixty-level 9 ü");
    roll.keep_branch("a | b");
    roll.take = {};
    roll.keep_branch({});

    const test::Scratch folder;
    Movie movie;
    store(roll, movie);
    for (const char* const name : {"run.fm2", "run.bk2"}) {
        write_movie(folder / name, movie);
        EXPECT_EQ(roll_of(read_movie(folder / name)), roll) << name;
    }
}

TEST(Roll, RefusesWhatIsPastItsLimits) {
    Roll roll;
    EXPECT_THAT(test::error_of([&] { roll.put(max_roll_frames + 1, {}); }), HasSubstr("limit"));
    EXPECT_THAT(
        test::error_of([] {
            parse_fm2(
                "version 3\ncomment sixty-branch 1 b\ncomment sixty-branch-input 99999999999*1\n",
                "m");
        }),
        HasSubstr("m:3: this branch"));
}

}  // namespace
}  // namespace sixty::lab
