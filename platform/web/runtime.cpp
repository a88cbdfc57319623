// The console as a WebAssembly module. page/machine.js is the other side of these functions.
// They carry no context, so the one console lives here.
#include <optional>
#include <utility>

#include "sixty/core/console/console.hpp"
#include "sixty/core/replay/input_log.hpp"
#include "sixty/platform/host/banner.hpp"
#include "sixty/platform/host/button_latch.hpp"
#include "sixty/platform/host/frame_pacer.hpp"
#include "sixty/platform/host/save_owners.hpp"

#ifdef __wasm__
#define EXPORTED(name) extern "C" [[clang::export_name(#name)]] auto name
#else
#define EXPORTED(name) auto name
#endif

namespace sixty::web {
namespace {

struct Machine {
    std::vector<std::byte> inbox;
    std::string outbox;
    std::optional<Console> console;
    std::array<ButtonLatch, 2 * button_names.size()> latches;
    FramePacer pacer;
    std::array<u32, usize{screen_width} * screen_height> pixels{};
    Samples samples{};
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

std::string_view inbox_text() {
    return {reinterpret_cast<const char*>(machine().inbox.data()), machine().inbox.size()};
}

// Leaves bytes for the page to fetch. Returns whether there are any.
bool post(std::string bytes) {
    machine().outbox = std::move(bytes);
    return !machine().outbox.empty();
}

}  // namespace

// Room for the page to put the bytes that the next function takes.
EXPORTED(inbox)(usize size)->std::byte* {
    machine().inbox.resize(size);
    return machine().inbox.data();
}

EXPORTED(outbox)()->const char* {
    return machine().outbox.data();
}

EXPORTED(outbox_size)()->usize {
    return machine().outbox.size();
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

// Posts why the console has stopped, if it has.
EXPORTED(fault)()->bool {
    return machine().console->fault() && post(explain(*machine().console->fault()));
}

EXPORTED(draw)()->const u32* {
    Picture picture;
    machine().console->render(picture);
    if (const auto& stopped = machine().console->fault()) draw_fault(picture, explain(*stopped));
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

// The inbox holds the page's address and then a save's list of owners. Posts the new list, if the
// save is this game's.
EXPORTED(claim)(usize address_size)->bool {
    const Cartridge& cartridge = machine().console->game().cartridge();
    return post(claim_save(inbox_text().substr(address_size), cartridge,
                           inbox_text().substr(0, address_size))
                    .value_or(""));
}

// The inbox holds another tab's battery. Posts its merge with this one, if the program can make it.
EXPORTED(merge_battery)()->bool {
    const Game& game = machine().console->game();
    const auto merged =
        game.merge_batteries(game.battery(machine().console->ram()), machine().inbox);
    return merged && post({reinterpret_cast<const char*>(merged->data()), merged->size()});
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
