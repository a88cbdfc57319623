#include "program.hpp"

#include "draw.hpp"
#include "flow.hpp"
#include "guide.hpp"
#include "lens.hpp"
#include "round.hpp"

namespace sixty::maze {

namespace {

void merge_battery(const Rules& /*rules*/, Ram& ram, const Ram& other) {
    u32& high_score = ram.as<Memory>().high_score;
    high_score = std::max(high_score, other.as<Memory>().high_score);
}

}  // namespace

constexpr Program program = {
    .name = "maze",
    .revision = 1,
    .ram = memory_fields,
    .battery = {offset_of(&Memory::high_score), sizeof(Memory::high_score)},
    .schema = {.cell_size = GridCell::size,
               .text_over_maps = true,
               .tuning = tuning_settings,
               .level_settings = level_settings,
               .tile_kinds = tile_kinds,
               .object_classes = object_classes,
               .animations = animation_names,
               .screens = screen_names,
               .songs = song_names,
               .effects = sound_names},
    .start = [](const Rules& rules, Ram& ram) { start(rules, ram.as<Memory>()); },
    .update = [](const Rules& rules, Ram& ram) { update(rules, ram.as<Memory>()); },
    .draw = [](const Cartridge& cartridge, const Ram& ram,
               Scene& scene) { draw(cartridge, ram.as<Memory>(), scene); },
    .bake = bake,
    .guide = {useful_inputs, survey, stand, liken},
    .carry_on = [](const Rules& rules, Ram& ram) { rebuild_level(rules, ram.as<Memory>()); },
    .lens = {locate, outline},
    .merge_battery = merge_battery,
};

}  // namespace sixty::maze
