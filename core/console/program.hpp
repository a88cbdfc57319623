// A program is a game's rules. It keeps no state of its own: all that changes is in RAM, and all
// that it is given is in the cartridge. Its tables tell the tools what those two hold.
#pragma once

#include <string>
#include <vector>

#include "sixty/core/cartridge/cartridge.hpp"
#include "sixty/core/console/lab_hooks.hpp"
#include "sixty/core/console/ram.hpp"
#include "sixty/core/console/schema.hpp"
#include "sixty/core/console/solver_hooks.hpp"
#include "sixty/core/console/with_memory.hpp"
#include "sixty/core/video/scene.hpp"

namespace sixty {

// A Budget reports how much of one of the program's limits a map uses.
struct Budget {
    std::string name;
    usize used = 0;
    usize limit = 0;
};

// The `bake` hook returns the problems that it found in a map, and data to store with the map.
struct BakeResult {
    struct Complaint {
        std::string cause_and_mend;
        int column = -1;  // Negative if it concerns the whole map.
        int row = -1;
    };

    std::vector<Complaint> complaints;
    std::vector<u16> baked;
    // Unlike complaints, these do not stop the map from being packed.
    std::vector<Complaint> warnings{};

    // Adds a complaint if the map is over the budget.
    BakeResult& require(const Budget& budget) {
        if (budget.used <= budget.limit) return *this;
        complaints.push_back({"has " + std::to_string(budget.used) + ' ' + budget.name +
                              ", but RAM has room for " + std::to_string(budget.limit) +
                              ". Remove some"});
        return *this;
    }
};

struct RamRange {
    usize offset = 0;
    usize size = 0;
};

// Returns the range of one member of the game's memory struct.
template <class Memory, class Member>
constexpr RamRange range_of(Member Memory::*member) {
    return {offset_of(member), sizeof(Member)};
}

struct Program {
    std::string_view name;
    // Raise the revision with any change that would alter a frame of a released cartridge. It is
    // part of the rules hash, which is how a movie detects that it was recorded on other rules.
    u32 revision = 1;
    View<Field> ram{};
    RamRange battery{};  // This part of RAM survives reset and power-off.
    Schema schema{};

    // `start` runs at power-on and reset. RAM is then zero except for System and the battery range.
    void (*start)(const Rules&, Ram&) = nullptr;
    // `update` advances the game by a frame, and `draw` fills in the scene. Both must be safe to
    // call whatever bytes RAM holds.
    void (*update)(const Rules&, Ram&) = nullptr;
    void (*draw)(const Cartridge&, const Ram&, Scene&) = nullptr;

    // The remaining members are optional. `bake` checks a map at pack time, and precomputes data
    // for it.
    BakeResult (*bake)(const LevelMap&) = nullptr;
    // `guide` holds the hooks that the solver uses.
    SolverHooks guide{};
    // `budgets` reports how much of each of the program's limits a map uses.
    std::vector<Budget> (*budgets)(const LevelMap&) = nullptr;
    // `carry_on` is the live-reload hook: it adapts RAM after the rules have changed. Without it,
    // the game continues with RAM as it is.
    void (*carry_on)(const Rules&, Ram&) = nullptr;
    // `lens` holds the hooks that the lab uses.
    LabHooks lens{};
    // `merge_battery` runs when another copy of the game has saved since this one began. It adds
    // the progress in `other` to `ram`. Only the battery range of each is filled in. Without this
    // hook, both saves are kept.
    void (*merge_battery)(const Rules&, Ram& ram, const Ram& other) = nullptr;
};

using Programs = View<const Program*>;

// Returns the program of that name, or null.
inline const Program* find_program(Programs programs, std::string_view name) {
    for (const Program* const program : programs) {
        if (program->name == name) return program;
    }
    return nullptr;
}

}  // namespace sixty
