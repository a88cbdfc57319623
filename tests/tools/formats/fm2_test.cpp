#include <gmock/gmock.h>

#include "sixty/tests/support/scratch.hpp"
#include "sixty/tools/formats/movie_file.hpp"

namespace sixty::test {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;

InputLog log_of(const std::string& body) {
    return parse_fm2("version 3\n" + body, "m.fm2").log;
}

std::string error_in(const std::string& body) {
    return error_of([&] { log_of(body); });
}

TEST(Fm2, ReadsColumnsPadsAndCommands) {
    EXPECT_EQ(log_of("|0|R......A|.L....B.||\n|1|..DU....|||\n|2|    TS  |||\n|3|-.......|||\n"),
              (InputLog{{{{holding(Button::right, Button::a), holding(Button::left, Button::b)}}},
                        {{{holding(Button::down, Button::up)}, true, false}},
                        {{{holding(Button::start, Button::select)}, false, true}},
                        {{{holding(Button::right)}, true, true}}}));
}

TEST(Fm2, EverydayVariationsGiveTheCleanResult) {
    const InputLog clean = log_of("|0|R.......|||\n|0|.......A|||\n");
    for (const char* text :
         {"\xEF\xBB\xBFversion 3\r\n|0|R.......|||\r\n|0|.......A|||\r\n",
          "version 3\r|0|R.......|||\r|0|.......A|||",
          "\nversion 3 \n\n  |0|R.......|||  \ncomment hi\n\n|0|.......A|||\n\n"}) {
        EXPECT_EQ(parse_fm2(text, "").log, clean);
    }
}

TEST(Fm2, ReadsBinaryRecordsUpToTheLength) {
    EXPECT_EQ(log_of("port0 1\nport1 0\nbinary 1\nlength 2\n|\x00\x81\x01\x0A\x00\xFF"s),
              log_of("|0|R......A|||\n|1|....T.B.|||\n"));
}

TEST(Fm2, RepeatedRecordsCountAsFramesAndAsLines) {
    const std::string five =
        "|1|R.......|||\n|1|R.......|||\n|1|R.......|||\n|1|R.......|||\n|1|R.......|||\n";
    const LoggedFrame frame{{{holding(Button::right)}, true}};
    EXPECT_EQ(log_of(five), InputLog(5, frame));
    EXPECT_EQ(log_of("length 3\n" + five), InputLog(3, frame));
    EXPECT_THAT(error_in(five + "|0|R|||\n"), HasSubstr("m.fm2:7"));
}

TEST(Fm2, ASyncLineMayComeBeforeOrAfterItsFramesAndTheLaterCounts) {
    const InputLog log = log_of(
        "comment sixty-sync 1 00000001FFFFffff\n|0|||\n|0|||\ncomment sixty-sync 1 89abCDef\n");
    ASSERT_EQ(log.size(), 2U);
    EXPECT_EQ(log[0].sync, 0x89ABCDEF);
    EXPECT_EQ(log[1].sync, 0xFFFFFFFF);
    for (const std::string hash : {"g0000000", "0000000g", "-0000001", "0x000001"})
        EXPECT_THAT(error_in("comment sixty-sync 1 " + hash), HasSubstr("not a valid RAM hash"));
}

TEST(Fm2, AFileReadInPiecesOfAnySizeIsTheSameFile) {
    const auto describe = [](const std::variant<Movie, MovieError>& read) {
        if (const auto* const error = std::get_if<MovieError>(&read))
            return error->place_in("m") + error->message;
        const auto& movie = std::get<Movie>(read);
        return format_fm2(movie) + std::to_string(movie.missing_frames);
    };
    for (
        const std::string& text :
        {"\xEF\xBB\xBF\r\nversion 3\r\ncomment hi\r\n|0|R.......|||\r\n|0|R.......|||\r\n|0|R.......|||\r\n|0|R|||\r\n"s,
         "version 3\n|0|R.......|||\n|0|R.......|||\n|0|R.......|||\ncomment sixty-sync 2 0badf00d\n|0|R..."s,
         "version 3\r|0|R.......|||\r|0|.......A|||\r"s,
         "version 3\ncomment sixty-length 9\ncomment sixty-rules x"s,
         "version 3\ncomment sixty-length 9\ncomment sixty-rules x\n"s,
         "version 3\nport1 0\nbinary 1\n|\x00\x81\x01\x0A\x00\xFF\x00\x0D\x00\x01"s, ""s}) {
        for (usize size = 1; size <= text.size() + 1; ++size) {
            std::string_view rest = text;
            const auto next_piece = [&] {
                const std::string_view piece = rest.substr(0, size);
                rest.remove_prefix(piece.size());
                return piece;
            };
            const std::string_view start = next_piece();
            ASSERT_EQ(describe(read_fm2(start, next_piece, 0)), describe(read_fm2(text))) << size;
        }
    }
}

TEST(Fm2, StopsReadingSoonAfterALimit) {
    const std::string piece(1 << 16, 'x');
    for (const auto& [start, cause] :
         {std::pair("", "not an FM2 movie"), std::pair("version 3\ncomment ", "limit of 1 MiB"),
          std::pair("version 3\n|0|", "limit of 1 MiB"),
          std::pair("version 3\nport0 0\nport1 0\nbinary 1\n|", "limit of 5184000 frames")}) {
        usize given = 0;
        const auto next_piece = [&] {
            given += piece.size();
            return given < 16 << 20 ? std::string_view(piece) : std::string_view();
        };
        EXPECT_THAT(std::get<MovieError>(read_fm2(start, next_piece, 0)).message, HasSubstr(cause));
        EXPECT_LT(given, 6U << 20) << start;
    }
}

TEST(Fm2, DropsPadsThreeAndFourWithAWarning) {
    const Movie movie =
        parse_fm2("version 3\nfourscore 1\n|0|R.......|.L......|.......A|........||\n", "");
    EXPECT_EQ(movie.log, log_of("|0|R.......|.L......||\n"));
    EXPECT_THAT(movie.warnings, testing::ElementsAre(HasSubstr("pads 3 and 4")));
}

TEST(Fm2, ErrorsNameTheLine) {
    EXPECT_THAT(error_in("|0|R.....|||\n"), HasSubstr("m.fm2:2: a pad has 6 columns"));
    EXPECT_THAT(error_in("|0|R...\n|0|........|||\n"),
                HasSubstr("m.fm2:2: this record is cut short"));
    EXPECT_THAT(error_in("0|R.......|||\n"), HasSubstr("m.fm2:2: this record does not start"));
    EXPECT_THAT(error_in("comment sixty-level x\n"),
                HasSubstr("m.fm2:2: \"x\" is not a valid level"));
    EXPECT_THAT(error_of([] { parse_fm2("", "m.fm2"); }), HasSubstr("not an FM2 movie"));
}

Movie sample() {
    Movie movie;
    movie.game = "A Game";
    movie.author = "Someone";
    movie.comments = {"a remark", "sixty-level 9"};
    movie.rerecords = 12;
    movie.rules_hash = 0x0123456789ABCDEF;
    movie.level = 3;
    movie.jump = "a jump";
    movie.battery = {to_bytes("\x00\xFF\x10\x20"s), "best\t5\t0\t\n"};
    movie.layout_hash = 0xFEDCBA9876543210;
    movie.code_hash = 1;
    for (u32 frame = 0; frame < 150; ++frame) {
        const Input input{
            {Pad{static_cast<u8>(frame)}, Pad{static_cast<u8>(~frame)}}, frame == 5, frame == 6};
        movie.log.push_back(
            {input, frame == 70 ? std::nullopt : std::optional(frame * 2654435761U)});
    }
    return movie;
}

TEST(Fm2, WritingAndReadingKeepsEverything) {
    const auto facts = [](const Movie& movie) {
        return std::tie(movie.log, movie.game, movie.author, movie.comments, movie.rerecords,
                        movie.rules_hash, movie.level, movie.jump, movie.battery, movie.layout_hash,
                        movie.code_hash);
    };
    EXPECT_TRUE(facts(parse_fm2(format_fm2(sample()), "")) == facts(sample()));
}

TEST(Fm2, TextCannotBecomeALineOfItsOwn) {
    Movie movie;
    movie.author = "x\n|0|RLDUTSBA|||\rcomment sixty-level 4";
    const Movie read = parse_fm2(format_fm2(movie), "");
    EXPECT_TRUE(read.log.empty());
    EXPECT_EQ(read.level, 0);
}

TEST(Fm2, AFileCutAnywhereInItsRecordsStillOpens) {
    const Movie movie = sample();
    const std::string text = format_fm2(movie);
    for (usize size = text.find("\n|"); size < text.find("\n|") + 2000; ++size) {
        const InputLog log = parse_fm2(text.substr(0, size), "").log;
        usize whole_records = 0;
        for (usize at = 0; (at = text.find("||\n", at + 1)) + 3 <= size;) ++whole_records;
        ASSERT_GE(log.size(), whole_records);
        ASSERT_TRUE(std::ranges::equal(log, std::span(movie.log).first(log.size()), {},
                                       &LoggedFrame::input, &LoggedFrame::input));
    }
}

TEST(Fm2, AFinishedFileCutAnywhereAfterItsLengthKnowsWhatIsMissing) {
    const std::string text = format_fm2(sample());
    const std::string length_line = "comment sixty-length 150\n";
    ASSERT_THAT(text, HasSubstr(length_line));
    for (usize size = text.find(length_line) + length_line.size(); size <= text.size(); ++size) {
        const Movie read = parse_fm2(text.substr(0, size), "");
        ASSERT_EQ(read.log.size() + read.missing_frames, 150) << size;
        ASSERT_EQ(read.warnings.size(), read.log.size() < 150 ? 1 : 0) << size;
        ASSERT_EQ(read.rules_hash.value_or(0x0123456789ABCDEF), 0x0123456789ABCDEF) << size;
    }
}

TEST(Fm2, AGrowingFileStatesNoLength) {
    const std::string text = format_growing_fm2(sample());
    EXPECT_THAT(text, testing::Not(HasSubstr("sixty-length")));
    EXPECT_THAT(parse_fm2(text.substr(0, text.size() / 2), "").warnings, testing::IsEmpty());
}

TEST(Fm2, AMovieEditedToAnotherLengthKeepsEveryFrameAndIsSavedWithTheNewLength) {
    const std::string header = "version 3\ncomment sixty-length 2\n";
    const Movie longer = parse_fm2(header + "|0|||\n|0|||\n|0|||\n", "");
    EXPECT_EQ(longer.log.size(), 3);
    EXPECT_THAT(longer.warnings, testing::IsEmpty());
    const Movie shorter = parse_fm2(header + "|0|||\n", "");
    EXPECT_THAT(shorter.warnings, testing::ElementsAre(HasSubstr("it has 1 of the 2 frames")));
    EXPECT_THAT(parse_fm2(format_fm2(shorter), "").warnings, testing::IsEmpty());
}

}  // namespace
}  // namespace sixty::test
