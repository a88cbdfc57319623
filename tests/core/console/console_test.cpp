#include <thread>

#include <gtest/gtest.h>

#include "sixty/core/console/ram_map.hpp"
#include "sixty/core/replay/playback.hpp"
#include "sixty/core/video/tile_cache.hpp"
#include "sixty/tests/support/games.hpp"

namespace sixty::test {
namespace {

Game dot_game() {
    const Scratch folder;
    dot::write_source(folder);
    return loader().open(folder.path());
}

Ram play(const Game& game, unsigned seed) {
    Console console(game, {.level = 1});
    Masher masher(seed);
    for (int frame = 0; frame < 2000; ++frame) console.step(masher.next());
    return console.ram();
}

TEST(Console, ResetAndPowerKeepOnlyTheBattery) {
    for (const Input restart : {Input{.reset = true}, Input{.power = true}}) {
        Console console(dot_game(), {.level = 1, .battery = {std::byte{40}, std::byte{0}}});
        console.step({{holding(Button::a, Button::right)}});
        console.step(restart);
        const auto& memory = console.ram().as<dot::Memory>();
        EXPECT_EQ(memory.presses, (std::array<u16, 2>{0, 41}));
        EXPECT_EQ(memory.x, pixels(0));
        EXPECT_EQ(memory.system.frame, 1U);
        EXPECT_EQ(memory.system.start_level, 1);
    }
}

TEST(Console, ALoadedStateGoesOnAsTheSavedOneDid) {
    for (const Game& game : loader().open_bundled()) {
        Console original(game, {.level = 1});
        Console copy(game);
        Masher masher(1);
        for (int frame = 0; frame < 600; ++frame) {
            if (frame == 300) copy.load(original.save());
            const Input input = masher.next();
            original.step(input);
            copy.step(input);
        }
        EXPECT_TRUE(copy.ram() == original.ram());
    }
}

TEST(Console, ManyRunAtOnceOnOneGame) {
    for (const Game& game : loader().open_bundled()) {
        std::array<Ram, 4> results;
        {
            std::vector<std::jthread> threads;
            for (unsigned seed = 0; seed < results.size(); ++seed) {
                threads.emplace_back([&, seed] { results[seed] = play(game, seed); });
            }
        }
        for (unsigned seed = 0; seed < results.size(); ++seed)
            EXPECT_TRUE(results[seed] == play(game, seed));
    }
}

// The sanitizers watch for the rest.
TEST(Console, AnyRamIsSafeToStepAndDraw) {
    for (const Game& game : loader().open_bundled()) {
        for (unsigned seed = 0; seed < 300; ++seed) {
            std::mt19937 random(seed);
            Console console(game, {.level = 1});
            State state = console.save();
            // Lightly damaged RAM reaches further into the rules than pure noise does.
            for (std::byte& byte : std::as_writable_bytes(std::span(&state, 1))) {
                if (random() % (seed % 30 + 1) == 0)
                    byte = std::array{std::byte{0x7F}, std::byte{0x80}, std::byte{0xFF},
                                      static_cast<std::byte>(random())}[random() % 4];
            }
            console.load(state);
            const int level = game.program().locate(game.cartridge(), state.ram).value.level;
            ASSERT_GE(level, 0);
            ASSERT_LE(level, std::ssize(game.rules().levels));
            game.program().hitboxes(game.cartridge(), state.ram);
            Picture picture{};
            console.render(picture);
            Masher masher(seed);
            Samples samples;
            console.mix(samples);
            for (int frame = 0; frame < 30; ++frame) console.step(masher.next());
            console.mix(samples);
            console.render(picture);
            ASSERT_LT(std::ranges::max(picture[120]), colour_count);
            ASSERT_EQ(console.ram().as<System>().frame, state.ram.as<System>().frame + 30);
        }
    }
}

TEST(RamMap, NamesEveryByteInUseOnce) {
    for (const Game& game : loader().open_bundled()) {
        usize next = 0;
        std::set<std::string> names;
        for (const RamValue& value : list_values(game.program().ram)) {
            EXPECT_EQ(value.offset, next) << value.name;
            EXPECT_TRUE(names.insert(value.name).second) << value.name;
            EXPECT_FALSE(value.field->meaning.empty()) << value.name;
            next = value.offset + value.field->type.bytes;
        }
        EXPECT_TRUE(game.program().name == "sumo" ||
                    (names.contains("hero.x") && names.contains("hero.y")));
        const Ram ram = play(game, 1);
        EXPECT_TRUE(std::all_of(ram.bytes.begin() + next, ram.bytes.end(),
                                [](std::byte byte) { return byte == std::byte{}; }));
    }
}

TEST(RamMap, DerivesOffsetsAndTypes) {
    const std::vector<RamValue> values = list_values(dot::program.ram);
    const RamValue& x = *std::ranges::find(values, "dot.x", &RamValue::name);
    EXPECT_EQ(x.offset, offsetof(dot::Memory, x));
    EXPECT_EQ(type_name(x.field->type), "24.8");
    EXPECT_EQ(values.back().name, "presses[1]");
    EXPECT_EQ(type_name(values.back().field->type), "u16");
    Ram ram;
    ram.as<dot::Memory>().x = subpixels(-385);
    EXPECT_EQ(x.text(ram), "-1.50390625");
}

TEST(RamMap, PrintsEveryDigit) {
    EXPECT_EQ(exact_decimal(512, 8), "2");
    EXPECT_EQ(exact_decimal(-1, 8), "-0.00390625");
    EXPECT_EQ(exact_decimal(152, 12), "0.037109375");
}

TEST(Playback, NamesTheFirstFrameThatDiffersAndCountsUncheckedOnes) {
    const Game game = dot_game();
    InputLog log(100);
    record_sync(log, game, {});
    log[9].sync.reset();
    log[41].input.pads[0] = holding(Button::right);
    Console console(game);
    Playback playback(log);
    while (!playback.finished()) playback.step(console);
    EXPECT_EQ(playback.first_desync(), 42U);
    EXPECT_EQ(playback.unchecked_frames(), 1U);
}

TEST(Game, ItsTileCacheHoldsTheArtThatItDrawsOnEitherCpu) {
    const Game built_in = loader().open("platformer");
    for (const Game& game : {built_in, interpreted(built_in)}) {
        Scene scene;
        game.draw(game.power_on({}).value, scene);
        ASSERT_TRUE(is_on(scene.far_planes[0]));
        EXPECT_NE(game.tile_cache().find(scene.far_planes[0]), nullptr);
        EXPECT_NE(game.tile_cache().find(scene.pattern_table(scene.bands[0], 0)), nullptr);
    }
}

}  // namespace
}  // namespace sixty::test
