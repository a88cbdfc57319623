// The RV32IM instruction set, and the decoder that unpacks a 32-bit word into its operation and
// operands. Compressed, atomic, floating-point and CSR instructions are not part of this CPU, and
// decode as `illegal`.
#pragma once

#include "sixty/core/base/integers.hpp"

namespace sixty::cpu {

// The mnemonics of the RISC-V manual. Three end in an underscore because C++ reserves the word.
// clang-format off
enum class Op : u8 {
    illegal, ecall, ebreak, fence,
    lui, auipc, jal, jalr,
    beq, bne, blt, bge, bltu, bgeu,
    lb, lh, lw, lbu, lhu, sb, sh, sw,
    addi, slti, sltiu, xori, ori, andi, slli, srli, srai,
    add, sub, sll, slt, sltu, xor_, srl, sra, or_, and_,
    mul, mulh, mulhsu, mulhu, div, divu, rem, remu,
};
// clang-format on

inline constexpr u32 instruction_bytes = 4;
inline constexpr u32 ecall_word = 0x0000'0073;

// Register x0 always reads as zero. The decoder sends writes to it to this extra register, which
// nothing reads, so that running an instruction needs no test for x0.
inline constexpr u8 discard_register = 32;

struct Instruction {
    Op op = Op::illegal;
    u8 rd = discard_register;
    u8 rs1 = 0;
    u8 rs2 = 0;
    // The immediate is sign-extended. For AUIPC, JAL and the branches, the instruction's own
    // address is already added.
    u32 immediate = 0;
};

Instruction decode(u32 word, u32 address);

}  // namespace sixty::cpu
