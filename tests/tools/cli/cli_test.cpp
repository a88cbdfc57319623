// The command line as a script sees it: output, messages and exit status.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "sixty/core/replay/playback.hpp"
#include "sixty/tests/support/games.hpp"
#include "sixty/tools/formats/movie_file.hpp"
#include "sixty/tools/loader/start.hpp"

namespace sixty::test {
namespace {

using testing::HasSubstr;
using testing::MatchesRegex;

class Cli : public testing::Test, public Scratch {
protected:
    // Holds A for 100 frames on the first level of the first bundled game.
    Cli() {
        const Game game = loader().open("platformer");
        Movie movie = blank_movie(game, {.level = 1});
        movie.log.assign(100, {{{holding(Button::a)}}});
        record_sync(movie.log, game, {.level = 1});
        write("jump.fm2", format_fm2(movie));
    }

    void expect_refusal(const std::string& arguments, const std::string& message) const {
        const Finished run = sixty(arguments);
        EXPECT_EQ(run.status, 2) << arguments;
        EXPECT_EQ(run.out, "") << arguments;
        EXPECT_THAT(run.err, HasSubstr(message));
    }
};

TEST_F(Cli, TraceStartsWithRowZero) {
    const Finished run = sixty("replay platformer --trace hero.x,hero.y jump.fm2 --frames 2");
    EXPECT_EQ(run.out, "frame,hero.x,hero.y\n0,40,208\n1,40,205\n2,40,202\n");
    EXPECT_EQ(run.err, "");
    EXPECT_EQ(run.status, 0);
}

TEST_F(Cli, TraceTakesEmptyBracketsForEverySlot) {
    write("idle.fm2", "version 3\n|0|........|||\n");
    EXPECT_THAT(sixty("replay sumo idle.fm2 --trace 'beetles[].speed[1]'").out,
                testing::StartsWith("frame,beetles[0].speed[1],beetles[1].speed[1]\n"));
    EXPECT_THAT(sixty("replay sumo idle.fm2 --trace 'beetles[].speed'").out,
                testing::StartsWith("frame,beetles[0].speed[0],beetles[0].speed[1],"
                                    "beetles[1].speed[0],beetles[1].speed[1]\n"));
    expect_refusal("replay sumo idle.fm2 --trace 'beetles[].spe'", "there is no RAM field");
}

TEST_F(Cli, ReplayGivesJsonAndAScreenshot) {
    EXPECT_THAT(
        sixty("replay platformer jump.fm2 --json --screenshot s.png").out,
        MatchesRegex(
            R"(\{"frames": 100, "ram_hash": "[0-9a-f]{16}", "outcome": "playing", "unchecked_frames": 0, "desync_frame": null\}.)"));
    const Image image = read_png(path() / "s.png");
    EXPECT_EQ(std::pair(image.width, image.height), std::pair(256, 240));
}

TEST_F(Cli, ADesyncExitsWithOneUnlessIgnored) {
    replace("jump.fm2", "\n|0|.......A|........||\ncomment", "\n|0|........|........||\ncomment");
    const Finished run = sixty("replay platformer jump.fm2");
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(run.err, HasSubstr("desync at frame 60"));
    EXPECT_EQ(sixty("replay platformer jump.fm2 --ignore-sync").status, 0);
}

TEST_F(Cli, AForeignMoviePlaysAsUncheckedInput) {
    write("other.fm2", "version 3\n|0|R.......|||\n");
    const Finished run = sixty("replay platformer other.fm2 --level 1");
    EXPECT_EQ(run.status, 0);
    EXPECT_THAT(run.out, HasSubstr("1 frames unchecked"));
    EXPECT_THAT(run.err, HasSubstr("plain input"));
}

TEST_F(Cli, ACutMoviePlaysButIsNotCalledInSync) {
    const std::string whole = read("jump.fm2");
    write("cut.fm2", whole.substr(0, whole.find("comment sixty-sync")));
    const Finished run = sixty("replay platformer cut.fm2");
    EXPECT_EQ(run.status, 0);
    EXPECT_THAT(run.out, MatchesRegex("60 frames, .*, cut short."));
    EXPECT_THAT(run.err, HasSubstr("cut.fm2: is cut short: it has 60 of the 100 frames"));
    EXPECT_THAT(sixty("replay platformer cut.fm2 --json").out,
                HasSubstr("\"missing_frames\": 40}"));

    write("header.fm2", whole.substr(0, whole.find("romFilename") + 15));
    EXPECT_EQ(sixty("replay platformer header.fm2").err,
              "sixty: header.fm2: has no frames. It is empty, or was cut short in its header\n");
}

TEST_F(Cli, AMovieOfAnotherGameIsNamedAsSuch) {
    EXPECT_THAT(sixty("replay maze jump.fm2").err,
                HasSubstr("was recorded on another game, \"Tansy"));
    // Another emulator writes its own ROM's name, but keeps the rules hash.
    replace("jump.fm2", "romFilename ", "romFilename blank.nes ");
    EXPECT_EQ(sixty("replay platformer jump.fm2").err, "");
}

TEST_F(Cli, ANameAFileAndAFolderAreTheSameCartridge) {
    const std::string folder = "'" + source_path("roms/platformer").string() + "'";
    ASSERT_EQ(sixty("pack " + folder + " -o p.cart").status, 0);
    const std::string expected = sixty("replay platformer jump.fm2").out;
    EXPECT_THAT(expected, HasSubstr("in sync"));
    EXPECT_EQ(sixty("replay p.cart jump.fm2").out, expected);
    EXPECT_EQ(sixty("replay " + folder + " jump.fm2").out, expected);
}

TEST_F(Cli, RamListsFields) {
    EXPECT_THAT(sixty("ram platformer").out,
                testing::ContainsRegex("0x[0-9A-F]{3} +24.8 +hero.y +The feet"));
}

TEST_F(Cli, TestTellsAPassAMismatchAndAnErrorApart) {
    write("cases/one/case.toml",
          "cart = \"platformer\"\nmovie = \"../../jump.fm2\"\nframes = 37\n");
    EXPECT_EQ(sixty("test cases").status, 2);
    EXPECT_EQ(sixty("test cases --update").status, 0);
    EXPECT_THAT(sixty("test cases").out, HasSubstr("1 passed, 0 failed"));
    replace("cases/one/frame-000037.txt", "hero.y = 146", "hero.y = 145");
    const Finished run = sixty("test cases");
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(run.out, HasSubstr("frame 37: hero.y is 146, expected 145"));
}

TEST_F(Cli, ReplayWritesAWavOf800SamplesAFrame) {
    ASSERT_EQ(sixty("replay platformer jump.fm2 --wav s.wav").status, 0);
    const std::string wav = read("s.wav");
    EXPECT_EQ(wav.size(), 44U + 100 * 800 * 2);
    // PCM, mono, 48000 Hz, 96000 bytes a second, 2 bytes a sample, 16 bits.
    EXPECT_EQ(wav.substr(20, 20), std::string("\1\0\1\0\x80\xBB\0\0\0\x77\1\0\2\0\x10\0data", 20));
}

TEST_F(Cli, AGoldenCaseCanPinSound) {
    write("one/case.toml", "cart = \"platformer\"\nmovie = \"../jump.fm2\"\nsound = [[11, 20]]\n");
    ASSERT_EQ(sixty("test one --update").status, 0);
    EXPECT_EQ(sixty("test one").status, 0);
    std::string wav = read("one/frame-000011-to-000020.wav");
    wav[44 + 3 * 1600 + 7] ^= 1;
    write("one/frame-000011-to-000020.wav", wav);
    EXPECT_THAT(sixty("test one").out, HasSubstr("frame 14: the sound first differs"));
    EXPECT_EQ(read("one/failure/frame-000011-to-000020-expected.wav"), wav);
}

TEST_F(Cli, InfoDescribesAMovieAMapAndACartridge) {
    dot::write_source(*this);
    EXPECT_THAT(sixty("info jump.fm2 --json").out,
                testing::AllOf(HasSubstr("\"frames\": 100,"), HasSubstr("\"A\": 100,"),
                               HasSubstr("\"B\": 0,")));
    EXPECT_THAT(sixty("info map.tmx").out, HasSubstr("name ground, cells 3"));
    EXPECT_THAT(sixty("info platformer --json").out, testing::ContainsRegex("\"levels\": [1-9]"));
}

TEST_F(Cli, InfoSaysWhyNoGameCouldUseAMap) {
    const auto describe = [&](const std::string& orientation, int cell, int rows) {
        write("odd.tmx", fmt::format(R"(<map orientation="{0}" width="4" height="{2}" )"
                                     R"(tilewidth="{1}" tileheight="{1}"/>)",
                                     orientation, cell, rows));
        const auto result = sixty("info odd.tmx --json");
        EXPECT_EQ(result.status, 0);
        EXPECT_THAT(result.out, HasSubstr("\"columns\": 4,"));
        return result.out;
    };
    EXPECT_THAT(describe("orthogonal", 16, 15), testing::Not(HasSubstr("unusable")));
    EXPECT_THAT(describe("orthogonal", 8, 30), testing::Not(HasSubstr("unusable")));
    EXPECT_THAT(describe("orthogonal", 16, 4097), HasSubstr("is 4x4097 cells, but the limit"));
    EXPECT_THAT(describe("orthogonal", 32, 4), HasSubstr("has 32x32 px cells"));
    EXPECT_THAT(describe("isometric", 16, 15), HasSubstr("is isometric"));
}

TEST_F(Cli, ConvertKeepsTheSyncRecordAndCanRefreshIt) {
    ASSERT_EQ(sixty("convert jump.fm2 jump.BK2").status, 0);
    EXPECT_THAT(sixty("replay platformer jump.BK2").out, HasSubstr("in sync"));
    expect_refusal("convert jump.BK2 jump.fm2", "already exists");
    expect_refusal("convert jump.fm2 jump.mmo", "End the name in .fm2 or .bk2");

    replace("jump.fm2", "|0|.......A|", "|0|R......A|");
    replace("jump.fm2", "sixty-rules ", "sixty-rules 0\ncomment ");
    EXPECT_THAT(sixty("replay platformer jump.fm2").err,
                MatchesRegex(".*rules hash.*desync at frame 1:.*"));
    ASSERT_EQ(sixty("convert jump.fm2 jump.fm2 --resync platformer --force").status, 0);
    EXPECT_THAT(sixty("replay platformer jump.fm2").out, HasSubstr("in sync"));
}

TEST_F(Cli, OneCommandMakesACaseWhichCanStateValues) {
    ASSERT_EQ(sixty("test cases/a --from jump.fm2 --cart platformer --frames 37").status, 0);
    expect_refusal("test cases/a --from jump.fm2 --cart platformer", "already exists");
    write("cases/a/case.toml",
          read("cases/a/case.toml") +
              "[[expect]]\nframe = 38\nhero.y = 146.26953125\nhero.pose = 'fall'\n");
    EXPECT_EQ(sixty("test cases").status, 0);

    replace("cases/a/case.toml", "146.26953125", "146");
    replace("cases/a/case.toml", "playing", "won");
    const Finished run = sixty("test cases --update");
    EXPECT_EQ(run.status, 1) << "updating does not bend a stated value";
    EXPECT_THAT(run.out, testing::AllOf(
                             HasSubstr("frame 38: hero.y is 146.26953125, but the case states 146"),
                             HasSubstr("the outcome is playing, but the case states won")));
}

TEST_F(Cli, ReportsCoverEachCaseAndKeepTextAsText) {
    for (const char* name : {"good", "<b>bad", "broken"})
        sixty(fmt::format("test 'cases/{}' --from jump.fm2 --cart platformer --frames 37", name));
    replace("cases/<b>bad/frame-000037.txt", "hero.y = 146", "hero.y = <i>");
    remove(path() / "cases/broken/frame-000037.png");
    EXPECT_THAT(sixty("test cases --filter good").out, HasSubstr("1 passed, 0 failed"));
    expect_refusal("test cases --filter none", "has no case with");

    const Finished run = sixty("test cases --threads 3 --report r.html --junit r.xml");
    EXPECT_EQ(run.status, 2);
    EXPECT_EQ(run.out, sixty("test cases --threads 1").out);
    EXPECT_THAT(read("r.xml"), testing::AllOf(HasSubstr(R"(tests="3" failures="1" errors="1")"),
                                              HasSubstr("cases/&lt;b")));
    EXPECT_THAT(
        read("r.html"),
        testing::AllOf(HasSubstr("<td>hero.y</td><td>&lt;i&gt;</td><td>146</td>"),
                       HasSubstr("data:image/png;base64,iVBOR"), testing::Not(HasSubstr("<b>"))));
}

TEST_F(Cli, VideoHasSharpPixelsAndSoundWhereTheFormatDoes) {
    const auto output_of = [&](const std::string& command) {
        EXPECT_EQ(
            std::system(fmt::format("cd '{}' && {} >probe", path().string(), command).c_str()), 0);
        return read("probe");
    };
    for (const auto& [name, streams] :
         std::map<std::string, std::string>{{"-a $b.gif", "gif,512,480,3\n"},
                                            {"v.mp4", "h264,1024,960,6\naac,"},
                                            {"v.webm", "vp9,1024,960,6\nopus,"}}) {
        ASSERT_EQ(sixty("replay platformer jump.fm2 --frames 6 '--video=" + name + "'").status, 0);
        EXPECT_THAT(output_of("ffprobe -v error -count_frames -of csv=p=0 -show_entries "
                              "stream=codec_name,width,height,nb_read_frames './" +
                              name + "'"),
                    testing::StartsWith(streams));
    }
    sixty("replay platformer jump.fm2 --frames 1 --screenshot s.png");
    output_of("ffmpeg -v error -i './-a $b.gif' -frames:v 1 g.png");
    const Image small = read_png(path() / "s.png");
    const Image large = read_png(path() / "g.png");
    for (int index = 0; index < 512 * 480; index += 7)
        ASSERT_TRUE(large.pixels[index] == small.at(index % 512 / 2, index / 1024));
    EXPECT_THAT(list_files(path(), ".tmp"), testing::IsEmpty());
    expect_refusal("replay platformer jump.fm2 --video v.avi", "End the name in .gif");
}

TEST_F(Cli, NewWritesOnlyWhatItsOneLevelNeedsAndNeverIntoAUsedFolder) {
    ASSERT_EQ(sixty("new 'a \"b\"/' --from maze").status, 0);
    EXPECT_THAT(sixty("info 'a \"b\"'").out,
                testing::AllOf(HasSubstr("title           a \"b\""), HasSubstr("levels: 1 of 250"),
                               HasSubstr("map patterns (")));
    EXPECT_EQ(list_files(path() / "a \"b\"/levels", ".tmx").size(), 1U);
    EXPECT_THAT(read("a \"b\"/objecttypes.xml"),
                HasSubstr(R"(<property name="ghost" type="string" default="leader" />)"));
    expect_refusal("new . --from maze", "not an empty folder");
    expect_refusal("new x --from mase", "Did you mean \"maze\"?");
}

TEST_F(Cli, BadInputExitsWithTwoAndNamesTheMend) {
    write("state.fm2", "version 3\nsavestate base64:AAAA\n");
    expect_refusal("", "Usage");
    expect_refusal("replay platformer", "MOVIE is required");
    expect_refusal("replay platfomer jump.fm2", "Did you mean \"platformer\"?");
    expect_refusal("replay jump.fm2 jump.fm2", "Name the game first");
    write("game.nes", "NES\x1A");
    expect_refusal("replay game.nes jump.fm2", "not a Sixty cartridge");
    expect_refusal("replay platformer none.fm2", "none.fm2: cannot be read");
    expect_refusal("replay platformer state.fm2", "another emulator's save state");
    expect_refusal("replay platformer jump.fm2 --level 99", "there is no level 99");
    expect_refusal("replay platformer jump.fm2 --level 0", "not a whole number from 1");
    expect_refusal("replay platformer jump.fm2 --frames -1", "not a whole number from 0");
    expect_refusal("replay platformer jump.fm2 --jump clasic", "Did you mean \"classic\"?");
    expect_refusal("replay platformer jump.fm2 --trace hero.z", "there is no RAM field \"hero.z\"");
    expect_refusal("replay platformer jump.fm2 --screenshot no/s.png",
                   "no/s.png: cannot be written");
    expect_refusal("replay platformer jump.fm2 >/dev/full", "standard output: cannot be written");
    expect_refusal("pack . -o x.cart", "cart.toml: cannot be read");
    expect_refusal("play platformer --record jump.fm2", "already exists");
}

TEST_F(Cli, WithNoDisplayPlayPointsToReplayAndLeavesNoFile) {
    expect_refusal("play platformer --record new.fm2",
                   "no display to open a window on. `sixty replay");
    EXPECT_FALSE(exists(path() / "new.fm2"));
}

}  // namespace
}  // namespace sixty::test
