#include "sixty/tools/reference/nestopia.hpp"

#include <cstring>
#include <map>
#include <stdexcept>
#include <string>

#include "sixty/tools/reference/libretro_core.hpp"

namespace sixty::reference {
namespace {

// The output is a static because libretro's callbacks take no context pointer.
NesOutput& output() {
    static NesOutput instance;
    return instance;
}

std::vector<u8> assemble_nrom(const NesProgram& program) {
    std::vector<u8> code;
    code.reserve(0x8000);
    code.push_back(0x78);  // SEI
    for (int frame = 0; frame < 3; ++frame) {
        // BIT $2002, BPL back: the picture chip ignores writes until it has warmed up.
        code.insert(code.end(), {0x2C, 0x02, 0x20, 0x10, 0xFB});
    }
    for (const auto [address, value] : program.writes) {
        // LDA #value, STA address
        code.insert(code.end(),
                    {0xA9, value, 0x8D, static_cast<u8>(address), static_cast<u8>(address >> 8)});
    }
    code.insert(code.end(), {0x18, 0x90, 0xFE});  // CLC, BCC to itself
    code.resize(0x8000);
    code[0x7FFD] = 0x80;  // The reset vector, $8000.

    const u8 mirroring = program.arrangement == Arrangement::side_by_side ? 1 : 0;
    std::vector<u8> image = {'N', 'E', 'S', 0x1A, 2, 1, mirroring};
    image.resize(16);
    image.insert(image.end(), code.begin(), code.end());
    const auto patterns = std::bit_cast<std::array<u8, 0x2000>>(program.patterns);
    image.insert(image.end(), patterns.begin(), patterns.end());
    return image;
}

bool answer(unsigned command, void* data) {
    static const std::map<std::string, const char*> options = {
        {"nestopia_palette", "raw"},
        {"nestopia_overscan_v", "disabled"},
        {"nestopia_overscan_h", "disabled"},
    };
    if (command == RETRO_ENVIRONMENT_GET_SYSTEM_DIRECTORY) {
        *static_cast<const char**>(data) = SIXTY_BINARY_DIR;
        return true;
    }
    if (command == RETRO_ENVIRONMENT_GET_VARIABLE) {
        auto* const variable = static_cast<retro_variable*>(data);
        const bool known = options.contains(variable->key);
        variable->value = known ? options.at(variable->key) : nullptr;
        return known;
    }
    return command == RETRO_ENVIRONMENT_SET_PIXEL_FORMAT;
}

void take_picture(const void* data, unsigned width, unsigned height, usize pitch) {
    if (data == nullptr || width != screen_width || height != screen_height) return;
    const auto* row = static_cast<const u8*>(data);
    for (PictureLine& line : output().last_picture) {
        // The raw palette puts the hue in red and the brightness in green.
        for (usize x = 0; x < width; ++x)
            line[x] = static_cast<Colour>(row[4 * x + 2] / 17 | row[4 * x + 1] / 85 << 4);
        row += pitch;
    }
}

usize take_samples(const i16* stereo, usize count) {
    for (usize index = 0; index < count; ++index) output().samples.push_back(stereo[2 * index]);
    return count;
}

#define CORE(name) SIXTY_CORE_FUNCTION(NESTOPIA_CORE, name)

}  // namespace

// Nestopia leaks a little each time it runs.
extern "C" const char* __lsan_default_suppressions() {  // NOLINT(readability-identifier-naming)
    return "leak:nestopia_libretro.so";
}

Nestopia::Nestopia(const NesProgram& program, Output kind)
    : run_(CORE(retro_run)), unload_(CORE(retro_unload_game)), shut_down_(CORE(retro_deinit)) {
    output() = {};
    CORE(retro_set_environment)(answer);
    CORE(retro_set_video_refresh)(take_picture);
    CORE(retro_set_audio_sample_batch)(take_samples);
    if (kind == Output::dropped) {
        CORE(retro_set_video_refresh)([](const void*, unsigned, unsigned, usize) {});
        CORE(retro_set_audio_sample_batch)([](const i16*, usize count) { return count; });
    }
    CORE(retro_set_input_poll)([] {});
    CORE(retro_set_input_state)([](unsigned, unsigned, unsigned, unsigned) { return i16{0}; });
    CORE(retro_init)();

    const std::vector<u8> image = assemble_nrom(program);
    const retro_game_info game{"scene.nes", image.data(), image.size(), nullptr};
    if (!CORE(retro_load_game)(&game)) throw std::runtime_error("Nestopia refused the image");
    retro_system_av_info info{};
    CORE(retro_get_system_av_info)(&info);
    output().sample_rate = info.timing.sample_rate;
}

Nestopia::~Nestopia() {
    unload_();
    shut_down_();
}

NesOutput run_on_nestopia(const NesProgram& program, int frames) {
    const Nestopia nestopia(program, Nestopia::Output::kept);
    for (int frame = 0; frame < frames; ++frame) nestopia.run_frame();
    return output();
}

}  // namespace sixty::reference
