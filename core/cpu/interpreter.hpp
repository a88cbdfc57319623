// The console's CPU: one RV32IM hart that runs a function until it returns. Code is read-only, so
// it is decoded once, ahead of time. There are no interrupts, privilege levels or cycle timings.
// Whatever would trap on a real processor ends the run instead, and the caller is told why.
#pragma once

#include <array>
#include <bit>
#include <span>
#include <vector>

#include "sixty/core/cpu/memory_map.hpp"
#include "sixty/core/cpu/micro_op.hpp"

namespace sixty::cpu {

// A run ends normally when it jumps here. The caller puts this address in `ra`.
inline constexpr u32 exit_address = 0xFFFF'FFFC;

// Registers by their names in the calling convention. Arguments go in a0 and those after it.
inline constexpr usize ra = 1;
inline constexpr usize sp = 2;
inline constexpr usize a0 = 10;

using Registers = std::array<u32, discard_register + 1>;

// Machine code that has been decoded. Nothing else can be run.
struct Code {
    Code(std::span<const std::byte> bytes, u32 first_address);

    u32 size() const { return static_cast<u32>(instructions.size() - 1); }
    // Rotating instead of shifting turns a misaligned address into a huge index, so that one
    // comparison with `size` checks both the range and the alignment.
    u32 index_at(u32 address) const { return std::rotr(address - start, 2); }
    u32 address_of(u32 index) const { return start + index * instruction_bytes; }

    u32 start;
    // An illegal instruction follows the last real one, to stop a run that falls off the end.
    std::vector<Instruction> instructions;
    std::vector<MicroOp> micro_ops;  // One for each instruction.
};

enum class Trap : u8 {
    none,
    illegal_instruction,
    environment_call,  // An ECALL. The caller may serve it, and run on from the next instruction.
    breakpoint,
    bad_jump,  // The target is not the address of an instruction.
    bad_read,
    bad_write,
    out_of_budget,
};

// Returns how a run ends when it jumps to an address outside the code.
constexpr Trap trap_for_leaving(u32 target) {
    return target == exit_address ? Trap::none : Trap::bad_jump;
}

// How a run ended.
struct Stop {
    Trap trap = Trap::none;
    u32 pc = 0;       // The address of the last instruction, which is the one that trapped.
    u32 address = 0;  // What it tried to read, write or jump to.
    u32 budget_left = 0;

    friend bool operator==(const Stop&, const Stop&) = default;
};

// Runs from `entry`. The budget is a number of instructions. It is checked at each jump and taken
// branch, so a run returns only if it needs no more than that.
Stop run(const Code& code, u32 entry, Registers& registers, MemoryMap& memory, u32 budget);

// The same, but it also stops after the first jump or taken branch, with `Trap::none` and the
// target. `entry` must be an instruction, or the end of the code.
Stop run_to_jump(const Code& code, u32 entry, Registers& registers, MemoryMap& memory, u32 budget);

}  // namespace sixty::cpu
