// The form in which the interpreter keeps an instruction.
//
// An interpreter spends most of its time on choosing what to do next, because the host mispredicts
// a jump that has fifty possible targets. So the common instructions are folded into five kinds,
// each with one formula, and they differ only in the constants that they give it.
#pragma once

#include "sixty/core/cpu/instruction.hpp"

namespace sixty::cpu {

struct MicroOp {
    // Each kind is a bit, so that a compiler cannot turn the tests for them back into one jump.
    enum Kind : u8 {
        // rd = (rs1 + rs2 + immediate) << left >> right & mask, where >> copies the sign.
        // This is LUI, AUIPC, ADD, ADDI, ANDI and the shifts by a constant.
        compute = 1,
        // rd = (the word at rs1 + immediate) << left >> left & mask. This is every load.
        load = 2,
        // Compares rs1 ^ mask with rs2 ^ mask, and jumps if `taken_if` has the outcome. Flipping
        // both sign bits gives a signed comparison. This is every branch.
        branch = 4,
        // This is SW, which comes in long runs when a function saves registers.
        store_word = 8,
        // Jumps to rs1 + immediate, and leaves the return address in rd. This is JAL and JALR.
        jump = 16,
        // Any other instruction is run by its `op`.
        other = 0,
    };

    // The outcomes of a comparison, as bits.
    static constexpr u8 greater = 1;
    static constexpr u8 less = 2;
    static constexpr u8 equal = 4;

    Instruction instruction;
    Kind kind = other;
    u8 left = 0;
    u8 right = 0;
    u8 taken_if = 0;
    u32 mask = ~0U;
};

MicroOp to_micro_op(const Instruction& instruction);

}  // namespace sixty::cpu
