// Programs on the console's CPU: they match built-in code, and a faulty one is stopped.
#include <gmock/gmock.h>

#include "sixty/core/cartridge/image.hpp"
#include "sixty/core/console/ram_map.hpp"
#include "sixty/core/replay/timeline.hpp"
#include "sixty/tests/core/cpu/assembler.hpp"
#include "sixty/tests/support/games.hpp"
#include "sixty/tools/loader/start.hpp"
#include "sixty/tools/packer/packer.hpp"
#include "sixty/tools/system/error.hpp"

namespace sixty::test {
namespace {

using testing::HasSubstr;

class OnTheCpu : public testing::TestWithParam<std::tuple<std::string, CpuChoice>> {
protected:
    OnTheCpu() { catalog.choose_cpu(std::get<CpuChoice>(GetParam())); }

    Game load_image() const {
        const std::span<const std::byte> image = built_in.cartridge().image();
        return std::get<Game>(Game::load({image.begin(), image.end()}, catalog));
    }

    const std::string name = std::get<std::string>(GetParam());
    const Game built_in = loader().open(name);
    Catalog catalog = loader().catalog();
};

TEST_P(OnTheCpu, GivesTheSameRamPixelsAndSamplesOnEveryFrameOfEveryGoldenMovie) {
    const Game on_cpu = load_image();
    ASSERT_FALSE(built_in.program().can_fault());
    ASSERT_TRUE(on_cpu.program().can_fault());
    const Path cases = source_path("tests/golden") / name;
    usize frames = 0;
    for (const Path& file : files_under(cases)) {
        if (file.extension() != ".fm2") continue;
        Movie movie = read_movie(cases / file);
#ifdef SIXTY_SANITIZE
        movie.log.resize(std::min<usize>(movie.log.size(), 300));
#endif
        const Boot boot = boot_for(built_in, movie, {}, file);
        std::array consoles = {Console(built_in, boot), Console(on_cpu, boot)};
        std::array<Picture, 2> pictures{};
        std::array<Samples, 2> samples{};
        for (const LoggedFrame& frame : movie.log) {
            for (usize side = 0; side < 2; ++side) {
                consoles[side].step(frame.input, Console::DrawCheck::off);
                consoles[side].render(pictures[side]);
                consoles[side].mix(samples[side]);
            }
            ASSERT_TRUE(consoles[0].ram() == consoles[1].ram() && samples[0] == samples[1] &&
                        std::memcmp(pictures.data(), &pictures[1], sizeof(Picture)) == 0)
                << file << ", frame " << &frame - movie.log.data() + 1;
            ++frames;
        }
    }
    EXPECT_GE(frames, 300);
}

TEST_P(OnTheCpu, GivesTheToolsTheSameAnswers) {
    const Game on_cpu = load_image();
    const Cartridge& cartridge = built_in.cartridge();
    const auto answers = [&](const Game& game) {
        const LoadedProgram& program = game.program();
        Console console(game, {.level = 1});
        const Survey survey = program.survey(cartridge, console.ram()).value;
        std::vector<i64> numbers(survey.begin(), survey.end());
        Masher masher(1);
        for (int frame = 0; frame < 300; ++frame) {
            console.step(masher.next());
            const Ram& ram = console.ram();
            const Evaluation state = program.evaluate(cartridge, survey, ram).value;
            const HeroLocation hero = program.locate(cartridge, ram).value;
            numbers.insert(numbers.end(),
                           {state.distance, state.x, state.y, state.stage, hero.level, hero.x,
                            hero.y, static_cast<i64>(program.state_key(cartridge, ram, 4).value)});
            for (const Hitbox& hitbox : program.hitboxes(cartridge, ram).value)
                numbers.insert(numbers.end(), {hitbox.box.left, hitbox.box.bottom});
        }
        for (const Budget& budget : program.budgets(game.rules().map(game.rules().level(0))).value)
            numbers.push_back(static_cast<i64>(budget.used));
        return numbers;
    };
    EXPECT_TRUE(answers(built_in) == answers(on_cpu));
    EXPECT_EQ(names_of(list_values(on_cpu.program().ram)),
              names_of(list_values(built_in.program().ram)));

    // Packing uses the rest of the tables, and `bake`.
    EXPECT_TRUE(std::ranges::equal(
        pack({source_path("roms") / name, FileAccess::own_folder}, catalog).image,
        cartridge.image()));
}

INSTANTIATE_TEST_SUITE_P(
    Bundled, OnTheCpu,
    testing::Combine(testing::Values("platformer", "maze", "sumo"),
                     testing::Values(CpuChoice::interpreter, CpuChoice::recompiler)),
    [](const auto& test) {
        const bool interprets = std::get<CpuChoice>(test.param) == CpuChoice::interpreter;
        return std::get<std::string>(test.param) + (interprets ? "_interpreted" : "_recompiled");
    });

TEST(Catalog, BuiltInCodeStandsInOnlyForExactlyItsOwnImage) {
    const Game game = loader().open("sumo");
    const std::span<const std::byte> own = game.cartridge().sections().program;
    std::vector<std::byte> longer(own.begin(), own.end());
    longer.resize(longer.size() + 4);
    const auto can_fault = [&](std::span<const std::byte> program) {
        return std::get<Game>(
                   Game::load(with_program(game.cartridge(), program), loader().catalog()))
            .program()
            .can_fault();
    };
    EXPECT_FALSE(can_fault(own));
    EXPECT_TRUE(can_fault(longer));
}

Game faulty_game() {
    return loader().open(source_path("tests/games/faulty"));
}

TEST(Fault, EachBrokenRuleStopsTheConsoleWithItsLastGoodState) {
    const Game game = faulty_game();
    const std::vector<std::string> causes = {
        "update wrote to 0x00000000, through a null pointer",
        "in the cartridge, which is read-only",
        "update read 0x30000000, in the art or sound",
        "update overflowed its stack of 64 KiB",
        "update ran past its budget of 1048576 instructions",
        "update met an illegal instruction",
        "update jumped to 0x60000000",
        "update wrote to 0x60000800, past the end of RAM",
        "update needed more than its 64 KiB of scratch memory",
        "draw wrote to 0x60000000, in RAM, which this hook cannot change",
        "draw gave a result that the console cannot use",
    };
    for (usize index = 0; index < causes.size(); ++index) {
        Console console(game);
        for (int frame = 0; frame < 4; ++frame) console.step({});
        const Ram good = console.ram();
        EXPECT_EQ(good.read<u32>(sizeof(System)), 0U) << "no call sees another's stack";
        console.step({{Pad{static_cast<u8>(index + 1)}}});
        console.step({});
        ASSERT_TRUE(console.fault()) << causes[index];
        EXPECT_THAT(explain(*console.fault()),
                    testing::AllOf(HasSubstr("on frame 5:"), HasSubstr(causes[index])));
        EXPECT_TRUE(console.ram() == good);
    }
}

TEST(Fault, APlayerCanRewindOrResetOutOfIt) {
    Timeline timeline(faulty_game(), {});
    for (const u8 buttons : std::array<u8, 5>{0, 0, 1, 0, 0}) timeline.step({{Pad{buttons}}});
    EXPECT_EQ(timeline.frame(), 3U) << "the input that faulted is the last one kept";
    Timeline rewound = timeline;
    rewound.seek(1);
    rewound.step({});
    EXPECT_EQ(rewound.console().ram().as<System>().frame, 2U);
    timeline.step({.reset = true});
    EXPECT_FALSE(timeline.console().fault());
    EXPECT_EQ(timeline.console().ram().as<System>().frame, 1U);
}

// What is wrong with a program whose `describe` gives these words.
std::string problem_with_tables(const std::vector<u32>& result) {
    rv32::Assembly program{{0x4750'5853, 1, abi::program_start + 16, 0}};
    program.set(5, abi::result_start);
    for (const u32 word : result) {
        program.set(6, word);
        program.add(rv32::s_type(2, 5, 6, 0), rv32::addi(5, 5, 4));
    }
    program.set(10, static_cast<u32>(4 * result.size()));
    program.add(rv32::ret);
    program.words[3] = abi::program_start + static_cast<u32>(4 * program.words.size());
    const auto loaded = load_compiled(std::as_bytes(std::span(program.words)));
    const auto* const bad = std::get_if<BadProgram>(&loaded);
    return bad == nullptr ? "none" : bad->cause;
}

// The words follow docs/program-abi.md.
TEST(ProgramTables, AreCheckedAsUntrustedInput) {
    // clang-format off
    const std::vector<u32> good = {
        1, 'a', 1, 0, 0, 0,                       // Name, revision, hooks and battery.
        1, 1, 'x', 0, 2044, 1, 4, 4, 0, 0, 0, 0,  // One field, in RAM's last four bytes.
        16, 0, 0,                                 // The cell size, and two flags.
        1, 1, 's', 0, 0, 1, 0, 0, 9, 0, 0, 0,     // One tuning value, from 0 to 9.
        0, 0, 0, 0, 0, 0, 0, 0, 0};               // Nine empty lists.
    // clang-format on
    const auto with = [&](usize index, u32 word) {
        std::vector<u32> changed = good;
        changed.at(index) = word;
        return problem_with_tables(changed);
    };
    EXPECT_EQ(problem_with_tables(good), "none");
    EXPECT_THAT(problem_with_tables({good.begin(), good.end() - 1}), HasSubstr("cut short"));
    EXPECT_THAT(with(1, '/'), HasSubstr("its name"));
    EXPECT_THAT(with(5, 2049), HasSubstr("battery lies outside RAM"));
    EXPECT_THAT(with(10, 2045), HasSubstr("field \"x\" lies outside RAM"));
    EXPECT_THAT(with(11, 1 << 30), HasSubstr("field \"x\" lies outside RAM"));
    EXPECT_THAT(with(13, 2), HasSubstr("not a number of 1, 2 or 4 bytes"));
    EXPECT_THAT(with(18, 0), HasSubstr("cell size"));
    EXPECT_THAT(with(25, 1 << 20), HasSubstr("setting \"s\" lies past"));
    EXPECT_THAT(with(28, 10), HasSubstr("least value above"));
}

}  // namespace
}  // namespace sixty::test
