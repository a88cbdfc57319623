#include "sixty/platform/libretro/core.hpp"

#include <cstdio>

#include "sixty/core/cartridge/image.hpp"
#include "sixty/core/video/pixel_changes.hpp"
#include "sixty/platform/host/banner.hpp"

namespace sixty::libretro {
namespace {

constexpr unsigned ports = 2;

// The ids are in the order of the Button enum.
constexpr std::array<unsigned, button_names.size()> button_ids = {
    RETRO_DEVICE_ID_JOYPAD_A,     RETRO_DEVICE_ID_JOYPAD_B,    RETRO_DEVICE_ID_JOYPAD_SELECT,
    RETRO_DEVICE_ID_JOYPAD_START, RETRO_DEVICE_ID_JOYPAD_UP,   RETRO_DEVICE_ID_JOYPAD_DOWN,
    RETRO_DEVICE_ID_JOYPAD_LEFT,  RETRO_DEVICE_ID_JOYPAD_RIGHT};

// The bits of RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE.
constexpr int wants_picture = 1;
constexpr int wants_sound = 2;
constexpr int never_wants_sound = 8;

struct StateHeader {
    std::array<char, 8> magic = {'S', 'I', 'X', 'T', 'Y', 'R', 'E', 'T'};
    u64 version = 2;
    u64 rules_hash = 0;
};

// Version 1 ends with the state. Version 2 adds the hash of its RAM layout.
constexpr usize layout_offset = sizeof(StateHeader) + sizeof(State);

usize size_of_version(u64 version) {
    return layout_offset + (version >= 2 ? sizeof(u64) : 0);
}

}  // namespace

void FrontEnd::describe_ports() const {
    static constexpr retro_controller_description pad = {"Pad", RETRO_DEVICE_JOYPAD};
    std::array<retro_controller_info, ports + 1> kinds = {{{&pad, 1}, {&pad, 1}, {}}};
    environment(RETRO_ENVIRONMENT_SET_CONTROLLER_INFO, kinds.data());
}

void FrontEnd::describe_buttons() const {
    std::array<retro_input_descriptor, ports * button_ids.size() + 1> descriptors{};
    for (unsigned index = 0; index + 1 < descriptors.size(); ++index) {
        const usize button = index % button_ids.size();
        descriptors[index] = {index / static_cast<unsigned>(button_ids.size()), RETRO_DEVICE_JOYPAD,
                              0, button_ids[button], button_names[button].data()};
    }
    environment(RETRO_ENVIRONMENT_SET_INPUT_DESCRIPTORS, descriptors.data());
}

void FrontEnd::complain(const std::string& message) const {
    retro_message shown{message.c_str(), 6 * frames_per_second};
    environment(RETRO_ENVIRONMENT_SET_MESSAGE, &shown);
    if (retro_log_callback logger{}; environment(RETRO_ENVIRONMENT_GET_LOG_INTERFACE, &logger)) {
        logger.log(RETRO_LOG_ERROR, "%s\n", message.c_str());
    } else {
        std::fprintf(stderr, "sixty: %s\n", message.c_str());
    }
}

std::unique_ptr<Core> Core::load(const FrontEnd& front_end, std::span<const std::byte> image,
                                 const Catalog& catalog) {
    // Copying one byte past the limit is enough for an oversized image to be refused.
    image = image.first(std::min(image.size(), max_cartridge_bytes + 1));
    const auto loaded = Game::load({image.begin(), image.end()}, catalog);
    if (const auto* const fault = std::get_if<CartridgeFault>(&loaded)) {
        front_end.complain(std::string(explain(*fault)));
        return nullptr;
    }
    if (retro_pixel_format format = RETRO_PIXEL_FORMAT_XRGB8888;
        !front_end.environment(RETRO_ENVIRONMENT_SET_PIXEL_FORMAT, &format)) {
        front_end.complain("this front end cannot show XRGB8888 pictures. Use another");
        return nullptr;
    }
    front_end.describe_buttons();
    return std::make_unique<Core>(front_end, std::get<Game>(loaded));
}

Core::Core(const FrontEnd& front_end, const Game& game)
    : front_end_(front_end), console_(game), layout_hash_(layout_hash(game.program().ram)) {
    // The pixels start as zeros, and the picture must match them.
    static_assert(colour_rgb[black] == 0);
    for (PictureLine& line : pictures_[shown_]) line.fill(black);
}

Pad Core::read_pad(unsigned port) const {
    Pad pad;
    for (usize button = 0; button < button_ids.size(); ++button) {
        if (front_end_.input(port, RETRO_DEVICE_JOYPAD, 0, button_ids[button]) != 0)
            pad = pad | holding(static_cast<Button>(button));
    }
    return pad;
}

void Core::show_picture(bool wanted) {
    if (wanted) {
        const Picture& before = pictures_[shown_];
        shown_ ^= 1;
        Picture& picture = pictures_[shown_];
        console_.render(picture);
        if (console_.fault()) draw_fault(picture, fault_text_);
        update_pixels(before, picture, colour_rgb, pixels_.data(), screen_width);
    }
    // The front end expects this call even when it will discard the picture.
    front_end_.show(pixels_.data(), screen_width, screen_height, screen_width * sizeof(u32));
}

void Core::play_sound(int wanted) {
    if ((wanted & never_wants_sound) != 0) return;
    // The chip runs even for a frame that is not heard, since the next must sound the same.
    Samples samples;
    console_.mix(samples);
    if ((wanted & wants_sound) == 0) return;
    std::array<i16, 2 * usize{samples_per_frame}> stereo;
    for (usize index = 0; index < samples.size(); ++index)
        stereo[2 * index] = stereo[2 * index + 1] = samples[index];
    front_end_.play(stereo.data(), samples.size());
}

void Core::note_fault() {
    shown_fault_ = console_.fault();
    if (!shown_fault_) return;
    fault_text_ = explain(*shown_fault_);
    front_end_.complain(fault_text_);
}

void Core::run() {
    int wanted = 0;
    if (!front_end_.environment(RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE, &wanted))
        wanted = wants_picture | wants_sound;
    front_end_.poll();
    // The front end fills in the battery after loading, so the first frame power-cycles the
    // console.
    console_.step(
        {.pads = {read_pad(0), read_pad(1)}, .power = console_.ram().as<System>().frame == 0});
    if (console_.fault() != shown_fault_) note_fault();
    show_picture((wanted & wants_picture) != 0);
    play_sound(wanted);
}

void Core::reset() {
    const std::span<const std::byte> kept = memory(RETRO_MEMORY_SAVE_RAM);
    console_.power_on({.battery = {kept.begin(), kept.end()}});
}

usize Core::state_size() {
    return size_of_version(StateHeader().version);
}

bool Core::save(std::span<std::byte> to) const {
    if (to.size() < state_size()) return false;
    const StateHeader header{.rules_hash = console_.game().cartridge().rules_hash()};
    std::memcpy(to.data(), &header, sizeof header);
    std::memcpy(&to[sizeof header], &console_.save(), sizeof(State));
    std::memcpy(&to[layout_offset], &layout_hash_, sizeof layout_hash_);
    return true;
}

bool Core::restore(std::span<const std::byte> from) {
    const StateHeader ours{.rules_hash = console_.game().cartridge().rules_hash()};
    StateHeader header{{}, 0, 0};
    if (from.size() >= sizeof header) std::memcpy(&header, from.data(), sizeof header);
    if (header.magic == ours.magic && header.version > ours.version) {
        front_end_.complain("this state was saved by a newer Sixty. Update the core to load it");
    } else if (header.magic != ours.magic || from.size() < size_of_version(header.version)) {
        front_end_.complain("this is not a whole state from the Sixty core. Save it again");
    } else if (header.rules_hash != ours.rules_hash) {
        front_end_.complain(
            "this state is of another cartridge, or of other rules. Load it with that one");
    } else if (header.version >= 2 &&
               std::memcmp(&from[layout_offset], &layout_hash_, sizeof layout_hash_) != 0) {
        front_end_.complain(
            "this state is of a version of the game with other RAM fields. Load it with that one");
    } else {
        State state;
        std::memcpy(&state, &from[sizeof header], sizeof state);
        console_.load(state);
        return true;
    }
    return false;
}

std::span<std::byte> Core::memory(unsigned kind) {
    const std::span<std::byte> ram = console_.poke().bytes;
    const RamRange battery = console_.game().program().battery;
    if (kind == RETRO_MEMORY_SAVE_RAM) return ram.subspan(battery.offset, battery.size);
    return kind == RETRO_MEMORY_SYSTEM_RAM ? ram : std::span<std::byte>();
}

}  // namespace sixty::libretro
