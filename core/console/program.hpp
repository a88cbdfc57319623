// A program is a game's rules. It keeps no state of its own: all that changes is in RAM, and all
// that it is given is in the cartridge. Its tables tell the tools what those two hold.
#pragma once

#include <string>
#include <vector>

#include "sixty/core/cartridge/cartridge.hpp"
#include "sixty/core/console/lab_hooks.hpp"
#include "sixty/core/console/ram.hpp"
#include "sixty/core/console/setting.hpp"
#include "sixty/core/console/solver_hooks.hpp"
#include "sixty/core/console/with_memory.hpp"
#include "sixty/core/video/scene.hpp"

namespace sixty {

// A tile's class in Tiled. Kind 0 is that of empty cells and of tiles with no class.
struct TileKind {
    enum class Picture : u8 {
        as_placed,
        appears_in_play,  // Rules create it, so each map's tilesets should offer a tile for it.
        editor_only,      // Its tile only marks the cell for the designer.
    };

    std::string_view name;
    std::string_view meaning;
    Picture picture = Picture::as_placed;
};

struct ObjectClass {
    std::string_view name;
    std::string_view meaning;
    View<Setting> properties{};
};

// What a program expects of its cartridge. Each list mirrors an enum in the program.
struct Schema {
    int cell_size = 16;  // 8 or 16 px.
    bool text_over_maps = false;
    bool uses_jumps = false;
    View<Setting> tuning{};
    View<Setting> level_settings{};
    View<TileKind> tile_kinds{};
    View<ObjectClass> object_classes{};
    Names animations{};
    Names screens{};
    Names songs{};
    Names effects{};
};

// What a program makes of a map at pack time.
struct BakeResult {
    struct Complaint {
        std::string cause_and_mend;
        int column = -1;  // Negative if it concerns the whole map.
        int row = -1;
    };

    std::vector<Complaint> complaints;
    std::vector<u16> baked;
};

// How much of some limit is in use.
struct Budget {
    std::string name;
    usize used = 0;
    usize limit = 0;
};

struct RamRange {
    usize offset = 0;
    usize size = 0;
};

struct Program {
    std::string_view name;
    // Raise it with a change that would alter any frame of a released cartridge. It is part of the
    // rules hash, by which a movie tells that it was made on other rules.
    u32 revision = 1;
    View<Field> ram{};
    RamRange battery{};  // Kept through reset and power.
    Schema schema{};

    // RAM is zero but for System and the battery range.
    void (*start)(const Rules&, Ram&) = nullptr;
    // These two must be safe on any 2,048 bytes.
    void (*update)(const Rules&, Ram&) = nullptr;
    void (*draw)(const Cartridge&, const Ram&, Scene&) = nullptr;

    // Optional.
    BakeResult (*bake)(const LevelMap&) = nullptr;
    SolverHooks guide{};
    std::vector<Budget> (*budgets)(const LevelMap&) = nullptr;
    // The rules have changed under this RAM, in a live reload. Without the hook it goes on as it
    // is.
    void (*carry_on)(const Rules&, Ram&) = nullptr;
    LabHooks lens{};
    // Another copy of the game has saved since this one began. The hook adds the progress in
    // `other` to `ram`. In both, only the battery range is filled in. Without it, both are kept.
    void (*merge_battery)(const Rules&, Ram& ram, const Ram& other) = nullptr;
};

using Programs = View<const Program*>;

// Null if there is none of that name.
inline const Program* find_program(Programs programs, std::string_view name) {
    for (const Program* const program : programs) {
        if (program->name == name) return program;
    }
    return nullptr;
}

}  // namespace sixty
