#include "sixty/tools/golden/runner.hpp"

#include <gmock/gmock.h>

#include "sixty/tests/support/games.hpp"

namespace sixty::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;

class Golden : public testing::Test {
protected:
    Golden() {
        dot::write_source(folder);
        folder.write("case/case.toml", "cart = \"..\"\nframes = [0, 2]\n");
        folder.write("case/movie.fm2", "version 3\n|0|R.......|||\n|0|R......A|||\n");
    }

    std::vector<std::string> check() const {
        return golden::check(golden::read_case(folder / "case"), loader()).findings;
    }
    std::vector<Path> update() const {
        return golden::update(golden::read_case(folder / "case"), loader()).changed;
    }

    Scratch folder;
};

TEST_F(Golden, ACaseWithNoBaselineIsAnErrorUntilItIsUpdated) {
    EXPECT_THAT(error_of([&] { check(); }), HasSubstr("frame-000000.png: is missing"));
    EXPECT_EQ(update().size(), 5U);
    EXPECT_THAT(folder.read("case/frame-000002.txt"), HasSubstr("dot.x = 3\npresses[] = 1 1\n"));
    EXPECT_THAT(check(), IsEmpty());
    EXPECT_THAT(update(), IsEmpty());
}

TEST_F(Golden, AFailureNamesFieldsWritesThreePicturesAndLeavesTheBaseline) {
    update();
    const Image baseline = read_png(folder / "case/frame-000002.png");
    folder.replace("cart.toml", "1.5", "2");
    // A dot of 4x4 px that is 1 px off differs in two columns.
    EXPECT_THAT(check(), testing::ElementsAre(
                             HasSubstr("rules hash"), HasSubstr("frame 1: RAM first departs"),
                             "frame 2: dot.x is 4, expected 3", "frame 2: 8 pixels differ"));
    EXPECT_TRUE(read_png(folder / "case/frame-000002.png") == baseline);
    EXPECT_TRUE(read_png(folder / "case/failure/frame-000002-expected.png") == baseline);
    EXPECT_FALSE(read_png(folder / "case/failure/frame-000002-actual.png") == baseline);
    EXPECT_EQ(
        std::ranges::count(read_png(folder / "case/failure/frame-000002-difference.png").pixels,
                           Rgba::opaque(0xFF00FF)),
        8);

    folder.replace("cart.toml", "speed = 2", "speed = 1.5");
    EXPECT_THAT(check(), IsEmpty());
    EXPECT_FALSE(exists(folder / "case/failure"));
}

TEST_F(Golden, NamesTheElementOfAnArrayAndAFieldThatIsGone) {
    update();
    folder.replace("case/frame-000002.txt", "presses[] = 1 1\n", "presses[] = 1 5\r\nold = 2\r\n");
    EXPECT_THAT(check(), testing::ElementsAre("frame 2: presses[1] is 1, expected 5",
                                              "frame 2: old is no such field, expected 2"));
}

TEST_F(Golden, SaysThatItsMovieIsCutShort) {
    update();
    const golden::Case whole = golden::read_case(folder / "case");
    EXPECT_THAT(golden::check(whole, loader()).notes, IsEmpty());
    folder.replace("case/movie.fm2", "sixty-length 2", "sixty-length 5");
    for (const auto run : {golden::check, golden::update})
        EXPECT_THAT(run(whole, loader()).notes,
                    Contains(HasSubstr("cut short: it has 2 of the 5")));
    folder.replace("case/case.toml", "0, 2", "4");
    EXPECT_THAT(error_of([&] { check(); }), HasSubstr("has only 2. Its file is cut short"));
}

TEST_F(Golden, UpdatingDropsTheBaselinesOfFramesNoLongerChecked) {
    update();
    folder.replace("case/case.toml", "0, 2", "2");
    EXPECT_THAT(update(), Contains(folder / "case/frame-000000.png"));
    EXPECT_FALSE(exists(folder / "case/frame-000000.txt"));
}

TEST_F(Golden, RemovesOnlyFilesThatAreStillAsItWroteThem) {
    update();
    folder.replace("cart.toml", "1.5", "2");
    check();
    const std::vector<Path> own = {"frame-notes.txt", "frame-000000-annotated.png",
                                   "frame-000009.png", "frame-000000.txt",
                                   "failure/frame-000002-actual.txt"};
    copy_file(folder / "case/frame-000000.png", folder / "case" / own[1]);
    for (const usize index : {0, 2, 3, 4})
        GrowingFile(folder / "case" / own[index]).append("Why this frame matters\n");
    folder.replace("case/case.toml", "0, 2", "2");
    check();
    update();
    for (const Path& file : std::span(own).first(4))
        EXPECT_TRUE(exists(folder / "case" / file)) << file;
    EXPECT_THAT(folder.read("case/failure/frame-000002-actual.txt.edited"), HasSubstr("matters"));
    EXPECT_FALSE(exists(folder / "case/frame-000000.png"));
}

TEST_F(Golden, UpdatingWritesNothingIfWhatTheCaseStatesFails) {
    update();
    folder.replace("cart.toml", "1.5", "2");
    for (const char* const stated : {"outcome = \"won\"", "[[expect]]\nframe = 2\ndot.x = 3"}) {
        folder.write("case/case.toml", fmt::format("cart = \"..\"\nframes = [2]\n{}\n", stated));
        EXPECT_THAT(update(), IsEmpty());
        EXPECT_THAT(folder.read("case/frame-000002.txt"), HasSubstr("dot.x = 3\n"));
        EXPECT_TRUE(exists(folder / "case/frame-000000.png"));
    }
}

TEST_F(Golden, AFramePastTheMovieAndAFolderWithNoCasesAreErrors) {
    folder.replace("case/case.toml", "0, 2", "3");
    EXPECT_THAT(error_of([&] { update(); }), HasSubstr("checks frame 3, but the movie has only 2"));
    remove(folder / "case/case.toml");
    EXPECT_THAT(error_of([&] { golden::find_cases(folder.path()); }),
                HasSubstr("holds no golden cases"));
}

}  // namespace
}  // namespace sixty::test
