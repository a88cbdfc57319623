#include "program.hpp"

#include "bake.hpp"
#include "draw.hpp"
#include "flow.hpp"
#include "guide.hpp"
#include "lens.hpp"
#include "level.hpp"
#include "tuning_table.hpp"

namespace sixty::platformer {

namespace {

void merge_battery(const Rules& /*rules*/, Ram& ram, const Ram& other) {
    Records& own = ram.as<Memory>().records;
    const Records& more = other.as<Memory>().records;
    own = {std::max(own.high_score, more.high_score),
           std::max(own.furthest_level, more.furthest_level)};
}

}  // namespace

constexpr Program program = {
    .name = "platformer",
    .revision = 1,
    .ram = memory_fields,
    .battery = {offset_of(&Memory::records), sizeof(Records)},
    .schema = {.cell_size = tile_size,
               .uses_jumps = true,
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
    .budgets = budgets,
    .carry_on = [](const Rules& rules, Ram& ram) { rebuild_level(rules, ram.as<Memory>()); },
    .lens = {locate, outline, pace_names},
    .merge_battery = merge_battery,
};

}  // namespace sixty::platformer
