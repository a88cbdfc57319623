// Loads the built core as a front end does.
#include <dlfcn.h>
#include <gmock/gmock.h>
#include <libretro.h>

#include "sixty/tests/support/games.hpp"
#include "sixty/tools/formats/saves.hpp"

namespace sixty {
namespace {

using testing::HasSubstr;

// The callbacks carry no context.
struct FrontEnd {
    int wanted = 3;
    std::array<unsigned, 2> held{};  // By libretro's numbers.
    std::vector<u32> pixels;
    std::vector<i16> samples;
    std::vector<std::string> descriptors;
    std::string message;
    int polls = 0;
};

FrontEnd& front() {
    static FrontEnd instance;
    return instance;
}

bool answer_core(unsigned command, void* data) {
    if (command == RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE)
        *static_cast<int*>(data) = front().wanted;
    if (command == RETRO_ENVIRONMENT_SET_MESSAGE)
        front().message = static_cast<retro_message*>(data)->msg;
    if (command == RETRO_ENVIRONMENT_SET_INPUT_DESCRIPTORS) {
        for (auto* entry = static_cast<retro_input_descriptor*>(data);
             entry->description != nullptr; ++entry)
            front().descriptors.push_back(
                fmt::format("{} {} {}", entry->port, entry->id, entry->description));
    }
    return command != RETRO_ENVIRONMENT_GET_LOG_INTERFACE;
}

template <class Function>
Function* exported(const char* name) {
    static void* const library = dlopen(SIXTY_BINARY_DIR "/sixty_libretro.so", RTLD_NOW);
    if (library == nullptr) throw std::runtime_error(dlerror());
    return reinterpret_cast<Function*>(dlsym(library, name));
}

#define SIXTY_CORE(name) exported<decltype(name)>(#name)

class Libretro : public testing::Test {
protected:
    Libretro() {
        front() = {};
        SIXTY_CORE(retro_set_environment)(answer_core);
        SIXTY_CORE(retro_init)();
        SIXTY_CORE(retro_set_video_refresh)
        ([](const void* data, unsigned width, unsigned height, usize) {
            front().pixels.assign(static_cast<const u32*>(data),
                                  static_cast<const u32*>(data) + usize{width} * height);
        });
        SIXTY_CORE(retro_set_audio_sample_batch)
        ([](const i16* data, usize frames) {
            front().samples.assign(data, data + 2 * frames);
            return frames;
        });
        SIXTY_CORE(retro_set_input_poll)([] { ++front().polls; });
        SIXTY_CORE(retro_set_input_state)
        ([](unsigned port, unsigned, unsigned, unsigned id) {
            return static_cast<i16>(front().held.at(port) >> id & 1);
        });
    }
    ~Libretro() override { SIXTY_CORE(retro_deinit)(); }

    static bool load(std::span<const std::byte> image) {
        const retro_game_info info{"game.cart", image.data(), image.size(), nullptr};
        return SIXTY_CORE(retro_load_game)(&info);
    }
    static bool load(const std::string& name) {
        return load(test::loader().open(name).cartridge().image());
    }

    static void run(Input input = {}, int wanted = 3) {
        constexpr std::array ids = {8, 0, 2, 3, 4, 5, 6, 7};
        front().held = {};
        for (usize bit = 0; bit < 16; ++bit)
            front().held[bit / 8] |= (input.bits() >> bit & 1) << ids[bit % 8];
        front().wanted = wanted;
        front().samples.clear();
        SIXTY_CORE(retro_run)();
    }

    static std::vector<std::byte> save() {
        std::vector<std::byte> state(SIXTY_CORE(retro_serialize_size)());
        EXPECT_TRUE(SIXTY_CORE(retro_serialize)(state.data(), state.size()));
        return state;
    }
    static bool restore(const std::vector<std::byte>& state) {
        return SIXTY_CORE(retro_unserialize)(state.data(), state.size());
    }

    static std::span<std::byte> memory(unsigned kind) {
        return {static_cast<std::byte*>(SIXTY_CORE(retro_get_memory_data)(kind)),
                SIXTY_CORE(retro_get_memory_size)(kind)};
    }
};

TEST_F(Libretro, PlaysAStrangersProgramAndShowsItsFault) {
    ASSERT_TRUE(load(test::source_path("tests/games/faulty").string()));
    for (int frame = 0; frame < 3; ++frame) run();
    EXPECT_EQ(front().pixels.front(), colour_rgb[0x21]);
    run({{Pad{5}}});
    EXPECT_THAT(front().message, HasSubstr("on frame 4: update ran past its budget"));
    EXPECT_EQ(front().pixels.front(), colour_rgb[black]);
    SIXTY_CORE(retro_reset)();
    run();
    EXPECT_EQ(front().pixels.front(), colour_rgb[0x21]);
}

TEST_F(Libretro, RunningAheadChangesNoFrameOfAnyGame) {
    for (const Game& game : test::loader().open_bundled()) {
        ASSERT_TRUE(load(game.cartridge().image()));
        const std::span<std::byte> ram = memory(RETRO_MEMORY_SYSTEM_RAM);
        Console console(game);
        std::array mashers = {test::Masher(1), test::Masher(2)};
        for (int frame = 0; frame < 400; ++frame) {
            const Input input{{frame == 5 ? holding(Button::start) : mashers[0].next().pads[0],
                               mashers[1].next().pads[0]}};
            const std::vector<std::byte> state = save();
            run({{Pad{0xFF}, Pad{0x0F}}}, 0);
            ASSERT_TRUE(restore(state));

            const bool skipped = frame % 3 == 0;
            run(input, skipped ? 0 : 3);
            console.step(input);
            Samples samples;
            console.mix(samples);
            ASSERT_TRUE(std::ranges::equal(ram, console.ram().bytes)) << frame;
            ASSERT_EQ(front().samples.size(), skipped ? 0 : 1600);
            if (skipped || frame % 20 != 1) continue;
            Picture picture;
            console.render(picture);
            for (usize index = 0; index < 1600; ++index)
                ASSERT_EQ(front().samples[index], samples[index / 2]);
            ASSERT_EQ(front().pixels.size(), 256U * 240);
            for (usize index = 0; index < front().pixels.size(); ++index)
                ASSERT_EQ(front().pixels[index], colour_rgb[picture[index / 256][index % 256]]);
        }
        SIXTY_CORE(retro_unload_game)();
    }
    EXPECT_EQ(front().polls, 4 * 800);
}

TEST_F(Libretro, TakesTheBatteryAfterLoadingAndKeepsItThroughReset) {
    const Game game = test::loader().open("platformer");
    const Boot boot{.battery = to_bytes(std::string_view("\x39\x30\0\0\3\0\0\0", 8))};
    ASSERT_TRUE(load("platformer"));
    // The frontend copies a shorter save, as of the first release, over the start of it.
    ASSERT_EQ(memory(RETRO_MEMORY_SAVE_RAM).size(), 8 + 64 * 4);
    std::ranges::copy(boot.battery, memory(RETRO_MEMORY_SAVE_RAM).begin());
    Console console(game, boot);
    console.step({});
    for (int time = 0; time < 2; ++time) {
        run();
        EXPECT_TRUE(std::ranges::equal(memory(RETRO_MEMORY_SYSTEM_RAM), console.ram().bytes));
        run({{holding(Button::start)}});
        SIXTY_CORE(retro_reset)();
    }
    ASSERT_TRUE(load("sumo"));
    EXPECT_EQ(memory(RETRO_MEMORY_SAVE_RAM).data(), nullptr);
}

TEST_F(Libretro, LoadsTheStatesOfEveryRelease) {
    const Path releases = test::source_path("tests/released");
    int loaded = 0;
    for (const Path& file : files_under(releases)) {
        if (file.filename() != "libretro.bin") continue;
        const Path folder = releases / file.parent_path();
        ASSERT_TRUE(load(list_files(folder, ".cart").at(0).string()));
        ASSERT_TRUE(restore(to_bytes(read_file(releases / file))));
        EXPECT_TRUE(std::ranges::equal(memory(RETRO_MEMORY_SYSTEM_RAM),
                                       read_state(folder / "game.state").state.ram.bytes));
        ++loaded;
    }
    EXPECT_GE(loaded, 6);
}

TEST_F(Libretro, NamesItsButtonsAndSaysWhyItRefuses) {
    EXPECT_FALSE(load(to_bytes("NES\x1A and so on, for more than the length of a header")));
    EXPECT_THAT(front().message, HasSubstr("does not run NES ROMs"));
    ASSERT_TRUE(load("maze"));
    EXPECT_THAT(front().descriptors, testing::AllOf(testing::SizeIs(16), testing::Contains("1 8 A"),
                                                    testing::Contains("0 3 Start")));

    std::vector<std::byte> state = save();
    EXPECT_FALSE(SIXTY_CORE(retro_serialize)(state.data(), state.size() - 1));
    EXPECT_FALSE(restore({state.begin(), state.end() - 1}));
    ASSERT_TRUE(load("sumo"));
    EXPECT_FALSE(restore(state));
    EXPECT_THAT(front().message, HasSubstr("another cartridge"));
    std::vector<std::byte> other_layout = save();
    other_layout.back() ^= std::byte{1};
    EXPECT_FALSE(restore(other_layout));
    EXPECT_THAT(front().message, HasSubstr("other RAM fields"));
    state[8] = std::byte{3};
    EXPECT_FALSE(restore(state));
    EXPECT_THAT(front().message, HasSubstr("newer Sixty"));
}

}  // namespace
}  // namespace sixty
