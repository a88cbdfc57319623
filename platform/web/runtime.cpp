// The console as a WebAssembly module. page/machine.js is the other side of these functions.
// They carry no context, so the one console lives here.
#include <optional>
#include <utility>

#include "sixty/core/console/console.hpp"
#include "sixty/core/replay/input_log.hpp"
#include "sixty/platform/host/banner.hpp"
#include "sixty/platform/host/button_latch.hpp"
#include "sixty/platform/host/frame_pacer.hpp"

#ifdef __wasm__
#define EXPORTED(name) extern "C" [[clang::export_name(#name)]] auto name
#else
#define EXPORTED(name) auto name
#endif

namespace sixty::web {
namespace {

struct Machine {
    std::vector<std::byte> inbox;
    std::optional<Console> console;
    std::array<ButtonLatch, 2 * button_names.size()> latches;
    FramePacer pacer;
    std::array<u32, usize{screen_width} * screen_height> pixels{};
    Samples samples{};
    std::string fault_text;
};

Machine& machine() {
    static const auto instance = std::make_unique<Machine>();
    return *instance;
}

// As a canvas has them: red in the lowest byte, and alpha in the highest.
constexpr auto canvas_colours = [] {
    std::array<u32, colour_count> colours = colour_rgb;
    for (u32& colour : colours) colour = __builtin_bswap32(colour << 8 | 0xFF);
    return colours;
}();

}  // namespace

// Room for the page to put the bytes that `open_cartridge` or `power_on` takes.
EXPORTED(inbox)(usize size)->std::byte* {
    machine().inbox.resize(size);
    return machine().inbox.data();
}

EXPORTED(open_cartridge)()->bool {
    auto loaded = Game::load(std::exchange(machine().inbox, {}), Catalog());
    if (auto* const game = std::get_if<Game>(&loaded)) machine().console.emplace(std::move(*game));
    return machine().console.has_value();
}

// The inbox holds the battery.
EXPORTED(power_on)(u16 level, u8 jump)->void {
    machine().console->power_on({level, jump, machine().inbox});
}

// Returns the sync hash.
EXPORTED(step)(u32 input, bool known_good)->u32 {
    machine().console->step(Input::from_bits(input),
                            known_good ? Console::DrawCheck::off : Console::DrawCheck::on);
    return sync_hash(machine().console->ram());
}

// Why the console has stopped, as text that ends in a zero, or null if it has not.
EXPORTED(fault)()->const char* {
    if (!machine().console->fault()) return nullptr;
    machine().fault_text = explain(*machine().console->fault());
    return machine().fault_text.c_str();
}

EXPORTED(draw)()->const u32* {
    Picture picture;
    machine().console->render(picture);
    if (const char* const text = fault()) draw_fault(picture, text);
    to_pixels(picture, canvas_colours, machine().pixels.data(), screen_width);
    return machine().pixels.data();
}

EXPORTED(mix)()->const i16* {
    machine().console->mix(machine().samples);
    return machine().samples.data();
}

EXPORTED(battery)()->const std::byte* {
    return machine().console->game().battery(machine().console->ram()).data();
}

EXPORTED(set_buttons)(u32 held)->void {
    for (usize bit = 0; bit < machine().latches.size(); ++bit)
        machine().latches[bit].set((held >> bit & 1) != 0);
}

EXPORTED(take_buttons)()->u32 {
    u32 held = 0;
    for (usize bit = 0; bit < machine().latches.size(); ++bit)
        held |= (machine().latches[bit].take() ? 1U : 0U) << bit;
    return held;
}

EXPORTED(frames_due)(i32 microseconds)->int {
    return machine().pacer.frames_due(std::chrono::microseconds(microseconds));
}

}  // namespace sixty::web
