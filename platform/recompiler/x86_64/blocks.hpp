// Finds the shape of a program without running it. Instructions are named by their index.
//
// An *entry* is an instruction at which generated code can be entered. A *block* runs to the next
// entry, branch or jump, so it is always run whole, and is charged to the budget as one. The
// targets of computed jumps are only guessed: one that is missed is interpreted.
#pragma once

#include <optional>

#include "sixty/core/cpu/interpreter.hpp"

namespace sixty::recompiler {

class Blocks {
public:
    explicit Blocks(const cpu::Code& code);

    bool is_entry(u32 index) const { return entries_[index] != 0; }
    // Counts the instructions from this one to the end of its block.
    u32 left_in_block(u32 index) const { return left_in_block_[index]; }

private:
    std::vector<u8> entries_;
    std::vector<u32> left_in_block_;
};

// Returns the instruction that a branch or jump goes to, if the code alone shows that. For a JALR,
// this holds only when it is reached from the instruction before it.
std::optional<u32> known_target(const cpu::Code& code, u32 index);

constexpr bool is_branch(cpu::Op op) {
    return op >= cpu::Op::beq && op <= cpu::Op::bgeu;
}

// Returns whether the next instruction can follow this one with no jump in between.
constexpr bool falls_through(cpu::Op op) {
    using enum cpu::Op;
    return op != jal && op != jalr && op != ecall && op != ebreak && op != illegal;
}

}  // namespace sixty::recompiler
