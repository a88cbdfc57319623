// The libretro API. Its functions carry no context, so the one core lives here.
#include "sixty/platform/libretro/core.hpp"
#include "sixty/platform/recompiler/recompiler.hpp"
#include "sixty/roms/programs.hpp"

using namespace sixty;

namespace {

libretro::FrontEnd front_end;
std::unique_ptr<libretro::Core> core;

std::span<std::byte> memory(unsigned kind) {
    return core ? core->memory(kind) : std::span<std::byte>();
}

}  // namespace

unsigned retro_api_version() {
    return RETRO_API_VERSION;
}

void retro_get_system_info(retro_system_info* info) {
    *info = {.library_name = "Sixty",
             .library_version = SIXTY_VERSION,
             .valid_extensions = "cart",
             .need_fullpath = false,
             .block_extract = false};
}

void retro_get_system_av_info(retro_system_av_info* info) {
    // An aspect ratio of 0 means square pixels.
    *info = {{screen_width, screen_height, screen_width, screen_height, 0},
             {frames_per_second, sample_rate}};
}

unsigned retro_get_region() {
    return RETRO_REGION_NTSC;
}

void retro_set_environment(retro_environment_t callback) {
    front_end.environment = callback;
    front_end.describe_ports();
}

void retro_set_video_refresh(retro_video_refresh_t callback) {
    front_end.show = callback;
}

void retro_set_audio_sample_batch(retro_audio_sample_batch_t callback) {
    front_end.play = callback;
}

void retro_set_input_poll(retro_input_poll_t callback) {
    front_end.poll = callback;
}

void retro_set_input_state(retro_input_state_t callback) {
    front_end.input = callback;
}

bool retro_load_game(const retro_game_info* game) {
    if (game == nullptr || game->data == nullptr) return false;
    Catalog catalog = bundled_catalog();
    catalog.use_recompiler(recompiler::recompile);
    core = libretro::Core::load(front_end, {static_cast<const std::byte*>(game->data), game->size},
                                catalog);
    return core != nullptr;
}

void retro_unload_game() {
    core.reset();
}

void retro_deinit() {
    core.reset();
}

void retro_run() {
    core->run();
}

void retro_reset() {
    if (core) core->reset();
}

size_t retro_serialize_size() {
    return libretro::Core::state_size();
}

bool retro_serialize(void* data, size_t size) {
    return core && core->save({static_cast<std::byte*>(data), size});
}

bool retro_unserialize(const void* data, size_t size) {
    return core && core->restore({static_cast<const std::byte*>(data), size});
}

void* retro_get_memory_data(unsigned id) {
    return memory(id).empty() ? nullptr : memory(id).data();
}

size_t retro_get_memory_size(unsigned id) {
    return memory(id).size();
}

// Every core must export these, but Sixty needs none of them. There is one kind of pad, sound goes
// in batches, and front ends make their own cheats from the system RAM.
void retro_init() {}
void retro_set_controller_port_device(unsigned /*port*/, unsigned /*device*/) {}
void retro_set_audio_sample(retro_audio_sample_t /*callback*/) {}
void retro_cheat_reset() {}
void retro_cheat_set(unsigned /*index*/, bool /*enabled*/, const char* /*code*/) {}
bool retro_load_game_special(unsigned /*game_type*/, const retro_game_info* /*info*/,
                             size_t /*num_info*/) {
    return false;
}
