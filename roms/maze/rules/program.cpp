#include "program.hpp"

#include "draw.hpp"
#include "flow.hpp"
#include "lab_hooks.hpp"
#include "round.hpp"
#include "solver_hooks.hpp"

namespace sixty::maze {

namespace {

void merge_battery(const Rules& /*rules*/, Memory& memory, const Memory& other) {
    memory.high_score = std::max(memory.high_score, other.high_score);
}

}  // namespace

constexpr Program program = {
    .name = "maze",
    .revision = 1,
    .ram = fields_of<Memory>,
    .battery = range_of(&Memory::high_score),
    .schema = {.cell_size = GridCell::size,
               .text_over_maps = true,
               .tuning = settings_of<Tuning>,
               .level_settings = settings_of<LevelSettings>,
               .tile_kinds = tile_kinds,
               .object_classes = object_classes,
               .animations = enum_names<Animation>,
               .screens = enum_names<Screen>,
               .songs = enum_names<Song>,
               .effects = enum_names<Sound>},
    .start = with_memory<start>,
    .update = with_memory<update>,
    .draw = with_memory<draw>,
    .bake = bake,
    .guide = {useful_inputs, with_memory<survey>, with_memory<evaluate>, with_memory<make_key>},
    .carry_on = with_memory<rebuild_level>,
    .lens = {with_memory<locate>, with_memory<list_hitboxes>},
    .merge_battery = with_memory<merge_battery>,
};

}  // namespace sixty::maze
