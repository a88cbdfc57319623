#include "sixty/tools/bench/libretro_player.hpp"

#include "sixty/tools/reference/libretro_core.hpp"

namespace sixty::bench {
namespace {

#define SIXTY_CORE(name) SIXTY_CORE_FUNCTION(SIXTY_LIBRETRO_CORE, name)

u32& held_buttons() {
    static u32 bits = 0;
    return bits;
}

i16 is_held(unsigned port, unsigned /*device*/, unsigned /*index*/, unsigned id) {
    // Libretro numbers the pad's buttons as Sixty does, apart from these two.
    const usize button = id == RETRO_DEVICE_ID_JOYPAD_A   ? index_of(Button::a)
                         : id == RETRO_DEVICE_ID_JOYPAD_B ? index_of(Button::b)
                                                          : id;
    return static_cast<i16>(held_buttons() >> (port * button_names.size() + button) & 1);
}

}  // namespace

LibretroPlayer::LibretroPlayer(Game game)
    : game_(std::move(game)), shut_down_(SIXTY_CORE(retro_deinit)) {
    const retro_environment_t answer = [](unsigned command, void*) {
        return command == RETRO_ENVIRONMENT_SET_PIXEL_FORMAT;
    };
    SIXTY_CORE(retro_set_environment)(answer);
    SIXTY_CORE(retro_set_video_refresh)([](const void*, unsigned, unsigned, usize) {});
    SIXTY_CORE(retro_set_audio_sample_batch)([](const i16*, usize count) { return count; });
    SIXTY_CORE(retro_set_input_poll)([] {});
    SIXTY_CORE(retro_set_input_state)(is_held);
    SIXTY_CORE(retro_init)();
    const std::span<const std::byte> image = game_.cartridge().image();
    const retro_game_info info{"game.cart", image.data(), image.size(), nullptr};
    if (!SIXTY_CORE(retro_load_game)(&info)) throw std::runtime_error("the core refused the game");
}

LibretroPlayer::~LibretroPlayer() {
    shut_down_();
}

void LibretroPlayer::win(const Play& play) const {
    // Libretro has no way to choose a level, but a front end may write to RAM.
    Ram& ram = *static_cast<Ram*>(SIXTY_CORE(retro_get_memory_data)(RETRO_MEMORY_SYSTEM_RAM));
    ram = game_.power_on(play.boot).value;
    auto* const run = SIXTY_CORE(retro_run);
    for (const LoggedFrame& logged : play.log) {
        held_buttons() = logged.input.bits();
        run();
    }
    if (outcome_of(ram) != Outcome::won) throw std::runtime_error("a movie lost through libretro");
}

}  // namespace sixty::bench
