// The binary interface between the console and a compiled program. docs/program-abi.md describes it
// in full. Both sides include this header: the console, and the entry code in tools/sdk.
// Cartridges depend on every number here, so within one version they can only be added to.
#pragma once

#include <array>

#include "sixty/core/base/integers.hpp"

namespace sixty {

// The calls that the console makes into a program. The number is passed in register a0. A program
// may lack any but `describe` and `draw`.
enum class Hook : u8 {
    describe,
    start,
    update,
    draw,
    bake,
    budgets,
    reload,
    survey,
    evaluate,
    state_key,
    locate,
    hitboxes,
    merge_battery,
};

constexpr u32 hook_bit(Hook hook) {
    return 1U << index_of(hook);
}

namespace abi {

inline constexpr u32 version = 1;
inline constexpr usize max_program_bytes = usize{4} << 20;

// The start of a program image. Code follows it, and then constants.
struct Header {
    static constexpr std::array<char, 4> signature = {'S', 'X', 'P', 'G'};

    std::array<char, 4> magic = signature;
    u32 version = abi::version;
    u32 entry = 0;     // The address of the function that receives every call.
    u32 code_end = 0;  // The address just past the last instruction.
};
static_assert(sizeof(Header) == 16);

// The memory map. Nothing is at address 0, so that a null pointer faults.
inline constexpr u32 program_start = 0x1000'0000;
inline constexpr u32 rules_start = 0x2000'0000;
inline constexpr u32 art_start = 0x3000'0000;
inline constexpr u32 sound_start = 0x4000'0000;
inline constexpr u32 argument_start = 0x5000'0000;
inline constexpr u32 ram_start = 0x6000'0000;
inline constexpr u32 result_start = 0x7000'0000;
inline constexpr u32 scratch_start = 0x8000'0000;
inline constexpr u32 stack_start = 0x9000'0000;

inline constexpr u32 stack_bytes = 64 << 10;

// An ECALL asks the console for the service whose number is in a7. There is one: it logs the text
// whose address is in a0 and whose size is in a1.
inline constexpr u32 log_service = 1;
inline constexpr u32 max_log_bytes = 256;

// A Slice locates an array of records in the program's memory.
struct Slice {
    u32 address;
    u32 count;
};

// `draw` returns this struct, which is the layout of a sixty::Scene when pointers have 32 bits.
struct Scene {
    struct FarPlane {
        Slice tiles;
        Slice patterns;
        std::array<u8, 16> palettes;
        i32 columns;
        i32 top;
        i32 scroll_x;
    };

    Slice banks;
    std::array<u8, 4096> pattern_ram;
    std::array<u8, 2048> nametables;
    std::array<u8, 256> sprites;
    std::array<u8, 64> bands;
    std::array<FarPlane, 3> far_planes;
    u8 backdrop;
    std::array<u8, 16> background_palettes;
    std::array<u8, 16> sprite_palettes;
    u8 arrangement;
    u8 background_table;
    u8 sprite_table;
    u8 tall_sprites;
    u8 hide_left_background;
    u8 hide_left_sprites;
    std::array<u8, 2048> lower_nametables;
    u8 unused;
};
static_assert(sizeof(Scene) == 8692);

// The argument of `bake` and `budgets` starts with this, and the three tables follow it.
struct Map {
    i32 columns;
    i32 rows;
    Slice cells;
    Slice objects;
    Slice baked;
};
static_assert(sizeof(Map) == 32);

}  // namespace abi
}  // namespace sixty
