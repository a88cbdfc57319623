// The modules here are laid out as the trackers write them, in each version of each block, and must
// read as the text export of the same song does.
#include "sixty/tools/formats/famitracker.hpp"

#include <gmock/gmock.h>

#include "sixty/tests/support/scratch.hpp"

namespace sixty::test {
namespace {

using famitracker::Module;
using testing::HasSubstr;

constexpr std::string_view exported_song = R"(# FamiTracker text export 0.4.2
TITLE "Pond"
AUTHOR "Frog"
FRAMERATE 80
MACRO 0 3 0 1 0 : 15 9 4
MACRO 1 2 -1 -1 2 : -12 12
INST2A03 7 3 2 -1 -1 -1 "reed"
TRACK 8 5 140 "first"
ORDER 00 : 02 00 00 00 00 00
ORDER 01 : 00 00 00 00 00 01
PATTERN 02
ROW 00 : C#4 07 A 447 V02 : ... .. . ... : ... .. . ... : ... .. . ... : ... .. . ... : ... .. . ...
ROW 01 : D-4 && . ... L03 : ... .. . ... : ... .. . ... : ... .. . ... : ... .. . ... : ... .. . ...
ROW 02 : === .. 0 ... ... : ... .. . ... : ... .. . ... : ... .. . ... : ... .. . ... : ... .. . ...
TRACK 4 6 150 "second"
ORDER 00 : 00 00 00 00 00 00
PATTERN 00
ROW 03 : ... .. . ... : ... .. . ... : ... .. . ... : ... .. . ... : ... .. . ... : --- .. . C00
)";

std::string int8s(std::initializer_list<int> values) {
    std::string bytes;
    for (const int value : values) bytes += static_cast<char>(value);
    return bytes;
}

std::string int32s(std::initializer_list<int> values) {
    std::string bytes;
    for (const int value : values) bytes += int8s({value, value >> 8, value >> 16, value >> 24});
    return bytes;
}

std::string zero_padded(std::string text, usize size) {
    text.resize(size);
    return text;
}

std::string module_block(const std::string& name, int version, const std::string& bytes) {
    return zero_padded(name, 16) + int32s({version, static_cast<int>(bytes.size())}) + bytes;
}

// Writes the song above. The members are the versions of the file and of its blocks.
struct ModuleWriter {
    std::string signature = "FamiTracker Module";
    int file = 0x440;
    int parameters = 6;
    int instruments = 6;
    int sequences = 6;
    int patterns = 5;
    std::string more_blocks;

    std::string parameters_block() const {
        std::string bytes = int8s({0x10}) + int32s({6, 0});
        bytes += parameters >= 7 ? int32s({1, 12500}) : int32s({80});
        if (parameters >= 3) bytes += int32s({1});
        if (parameters >= 9) bytes += int32s({0});
        if (parameters >= 4 && parameters <= 6) bytes += int32s({4, 16});
        if (parameters >= 5) bytes += int32s({1});
        if (parameters >= 6) bytes += int32s({32});
        if (parameters >= 8) bytes += int8s({0, 0});
        return module_block("PARAMS", parameters, bytes);
    }

    // An instrument for each expansion chip comes before the one that is used.
    std::string instruments_block() const {
        const std::string envelopes = int32s({5}) + int8s({1, 3, 1, 2, 0, 9, 0, 0, 0, 0});
        const std::string fds_envelope = int8s({2}) + int32s({-1, -1, 0}) + int8s({8, 4});
        const std::string samples = instruments >= 7
                                        ? int32s({1}) + int8s({36, 1, 15, -1})
                                        : std::string(instruments >= 6 ? 96 * 3 : 96 * 2, '\1');
        const std::string name = int32s({4}) + "reed";
        std::string bytes = int32s({6});
        bytes += int32s({0}) + int8s({2}) + envelopes + name;
        bytes += int32s({1}) + int8s({3}) + int32s({0}) + std::string(8, '\1') + name;
        bytes += int32s({2}) + int8s({4}) + std::string(108, '\1') + fds_envelope + fds_envelope +
                 (instruments > 2 ? fds_envelope : "") + name;
        bytes += int32s({3}) + int8s({5}) + envelopes + int32s({4, 0}) +
                 (instruments >= 8 ? int32s({1}) : "") + int32s({2}) + std::string(8, '\1') + name;
        bytes += int32s({4}) + int8s({6}) + envelopes + name;
        bytes += int32s({7}) + int8s({1}) + envelopes + samples + name;
        return module_block("INSTRUMENTS", instruments, bytes);
    }

    std::string sequences_block() const {
        const std::string volume = int32s({1, 0});
        const std::string arpeggio = int32s({-1, 2});
        std::string bytes = int32s({2, 3, 0}) + int8s({3}) + int32s({0}) +
                            (sequences == 4 ? volume : "") + int8s({15, 9, 4});
        bytes += int32s({2, 1}) + int8s({2}) + int32s({-1}) + (sequences == 4 ? arpeggio : "") +
                 int8s({-12, 12});
        if (sequences == 5) {
            constexpr usize entry = 8;
            bytes += std::string(entry * 128 * 5, '\0')
                         .replace(entry * (3 * 5 + 0), entry, volume)
                         .replace(entry * (2 * 5 + 1), entry, arpeggio);
        }
        if (sequences == 6) bytes += volume + arpeggio;
        return module_block("SEQUENCES", sequences, bytes);
    }

    std::string patterns_block() const {
        const auto cell = [&](int row, const std::string& columns,
                              const std::vector<std::pair<int, int>>& effects) {
            std::string bytes = (patterns >= 6 ? int8s({row}) : int32s({row})) + columns;
            for (const auto& [number, value] : effects)
                bytes += patterns >= 6 && number == 0 ? int8s({0}) : int8s({number, value});
            // The hidden columns hold a speed effect.
            for (usize hidden = effects.size(); patterns >= 6 && hidden < 4; ++hidden)
                bytes += int8s({1, 9});
            return bytes;
        };
        const int delayed_release = file >= 0x450 && !signature.starts_with("Dn") ? 36 : 33;
        return module_block("PATTERNS", patterns,
                            int32s({0, 0, 2, 3}) +
                                cell(0, int8s({2, 4, 7, 10}), {{11, 0x47}, {18, 2}}) +
                                cell(1, int8s({3, 4, 255, 16}), {{0, 0}, {delayed_release, 3}}) +
                                cell(2, int8s({13, 0, 64, 0}), {{0, 0}, {0, 0}}) +
                                int32s({1, 5, 0, 1}) + cell(3, int8s({14, 0, 64, 16}), {{4, 0}}));
    }

    std::string bytes() const {
        const std::string header = int8s({1}) + zero_padded("first", 6) + zero_padded("second", 7) +
                                   int8s({0, 1, 0, 1, 0, 0, 2, 0, 0, 3, 0, 0, 4, 0, 0, 11, 0, 0});
        const std::string orders = int32s({2, 5, 140, 8}) +
                                   int8s({2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1}) +
                                   int32s({1, 6, 150, 4}) + std::string(6, '\0');
        return signature + int32s({file}) + parameters_block() +
               module_block("INFO", 1, zero_padded("Pond", 32) + zero_padded("Frog", 64)) +
               module_block("HEADER", 3, header) + instruments_block() + sequences_block() +
               module_block("FRAMES", 3, orders) + patterns_block() +
               module_block("COMMENTS", 1, "END") + more_blocks + "END";
    }
};

class FamiTrackerModule : public testing::Test {
protected:
    Module read(std::string_view bytes, const std::string& name = "song.ftm") const {
        return famitracker::read_module(folder.write(name, bytes));
    }
    std::string refusal(std::string_view bytes) const {
        return error_of([&] { read(bytes); });
    }

    Scratch folder;
};

TEST_F(FamiTrackerModule, EveryVersionReadsAsItsTextExport) {
    const Module text = read(exported_song, "song.txt");
    for (const ModuleWriter& writer :
         std::vector<ModuleWriter>{{"FamiTracker Module", 0x410, 3, 2, 4, 3, ""},
                                   {"FamiTracker Module", 0x420, 4, 4, 5, 4, ""},
                                   {"FamiTracker Module", 0x430, 5, 5, 6, 4, ""},
                                   {"FamiTracker Module", 0x440, 6, 6, 6, 5, ""},
                                   {"FamiTracker Module", 0x450, 7, 7, 6, 6, ""},
                                   {"FamiTracker Module", 0x450, 8, 8, 6, 6, ""},
                                   {"FamiTracker Module", 0x450, 9, 8, 6, 6, ""},
                                   {"Dn-FamiTracker Module", 0x450, 6, 6, 6, 5, ""}}) {
        SCOPED_TRACE(fmt::format("{} with PARAMS {}", writer.signature, writer.parameters));
        const Module binary = read(writer.bytes());
        EXPECT_EQ(binary.tracks, text.tracks);
        EXPECT_EQ(binary.envelopes, text.envelopes);
        EXPECT_EQ(binary.instruments, text.instruments);
        EXPECT_EQ(binary.title + binary.author, "PondFrog");
        EXPECT_EQ(binary.ticks_a_second, 80);
        EXPECT_EQ(binary.lowest_tempo, writer.parameters >= 6 ? 32 : 21);
        EXPECT_FALSE(binary.old_vibrato);
    }
}

TEST_F(FamiTrackerModule, TheOldestVersionsHaveTheOldVibratoAndNoReleasePoints) {
    const Module binary = read(ModuleWriter{"FamiTracker Module", 0x300, 2, 2, 3, 2, ""}.bytes());
    EXPECT_EQ(binary.tracks, read(exported_song).tracks);
    EXPECT_TRUE(binary.old_vibrato);
    EXPECT_EQ(binary.envelopes.at({0, 3}), (famitracker::Envelope{{15, 9, 4}, 0, -1, 0}));
}

TEST_F(FamiTrackerModule, TheForksBlocksAreRead) {
    ModuleWriter writer;
    writer.more_blocks =
        module_block("PARAMS_EXTRA", 2, int32s({1}) + int8s({-2, 30})) +
        module_block("DETUNETABLES", 1,
                     int8s({2, 0, 1, 45}) + int32s({-3}) + int8s({2, 1, 46}) + int32s({9})) +
        module_block("GROOVES", 1, int8s({1, 0, 2, 5, 7, 2, 0, 1}));
    const Module binary = read(writer.bytes());
    EXPECT_TRUE(binary.linear_pitch);
    EXPECT_EQ(binary.tuning_cents, -170);
    EXPECT_EQ(std::pair(binary.detune[45], binary.detune[46]), std::pair(-3, 0));
    EXPECT_EQ(std::pair(binary.tracks[0].uses_groove, binary.tracks[1].uses_groove),
              std::pair(false, true));
    EXPECT_TRUE(binary.from_fork);
}

TEST_F(FamiTrackerModule, ItsFormatIsKnownByItsContents) {
    ModuleWriter writer;
    EXPECT_EQ(read(writer.bytes(), "song.txt").format, "FamiTracker module 4.40");
    EXPECT_EQ(read(exported_song, "song.ftm").format, "FamiTracker text export 0.4.2");

    EXPECT_FALSE(read(writer.bytes(), "song.ftm").from_fork);
    EXPECT_TRUE(read(writer.bytes(), "song.0cc").from_fork);
    writer.signature = "Dn-FamiTracker Module";
    EXPECT_TRUE(read(writer.bytes(), "song.ftm").from_fork);
}

TEST_F(FamiTrackerModule, AnExportsUnknownCommandsGetOneWarning) {
    const std::string song(exported_song);
    EXPECT_THAT(read(song + "\n#note\ncolumns : 1\nBOOKMARK 00 00 4 16 0 \"a\"\n").warnings,
                testing::IsEmpty());
    EXPECT_THAT(read(song + "RWO 00 : C-4 .. . ...\nROW01 : D-4 .. . ...\n", "song.txt").warnings,
                testing::ElementsAre(testing::AllOf(HasSubstr("song.txt:19: \"RWO\" is not a"),
                                                    HasSubstr("has 2 such lines"))));
}

TEST_F(FamiTrackerModule, OneThatIsCutShortAnywhereIsRefused) {
    const std::string bytes = ModuleWriter().bytes();
    for (usize size = bytes.size() - 1; size > 30; size -= size > bytes.size() - 40 ? 1 : 29)
        EXPECT_THAT(refusal(bytes.substr(0, size)), HasSubstr("song.ftm: is cut short")) << size;
}

TEST_F(FamiTrackerModule, RefusalsNameTheCause) {
    ModuleWriter writer;
    writer.more_blocks = module_block("FRAMES", 3, int32s({2'000'000'000}));
    EXPECT_THAT(refusal(writer.bytes()), HasSubstr("has 2000000000 for the frame count"));
    writer.parameters = 10;
    EXPECT_THAT(refusal(writer.bytes()), HasSubstr("version 10 of the PARAMS block"));
    writer.file = 0x203;
    EXPECT_THAT(refusal(writer.bytes()), HasSubstr("module 2.03, which is too old"));
    EXPECT_THAT(refusal("FamiTracker Module" + int32s({0x440}) + "END"), HasSubstr("no PARAMS"));
}

}  // namespace
}  // namespace sixty::test
