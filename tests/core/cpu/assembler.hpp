// Encodes RV32 instructions from the formats in the RISC-V manual, apart from the decoder's code.
#pragma once

#include <vector>

#include "sixty/core/base/integers.hpp"

namespace sixty::test::rv32 {

constexpr u32 load = 0x03, fence = 0x0F, op_imm = 0x13, auipc = 0x17, store = 0x23, op = 0x33,
              lui = 0x37, branch = 0x63, jalr = 0x67, jal = 0x6F;
constexpr u32 nop = 0x13, ecall = 0x73, ebreak = 0x0010'0073, ret = 0x8067;

constexpr u32 bits(u32 value, int high, int low) {
    return value >> low & ((2U << (high - low)) - 1);
}

constexpr u32 r_type(u32 funct7, u32 funct3, u32 rd, u32 rs1, u32 rs2) {
    return funct7 << 25 | rs2 << 20 | rs1 << 15 | funct3 << 12 | rd << 7 | op;
}

constexpr u32 i_type(u32 opcode, u32 funct3, u32 rd, u32 rs1, u32 immediate) {
    return immediate << 20 | rs1 << 15 | funct3 << 12 | rd << 7 | opcode;
}

constexpr u32 s_type(u32 funct3, u32 base, u32 source, u32 offset) {
    return bits(offset, 11, 5) << 25 | source << 20 | base << 15 | funct3 << 12 |
           bits(offset, 4, 0) << 7 | store;
}

constexpr u32 b_type(u32 funct3, u32 rs1, u32 rs2, u32 offset) {
    return bits(offset, 12, 12) << 31 | bits(offset, 10, 5) << 25 | rs2 << 20 | rs1 << 15 |
           funct3 << 12 | bits(offset, 4, 1) << 8 | bits(offset, 11, 11) << 7 | branch;
}

constexpr u32 u_type(u32 opcode, u32 rd, u32 upper) {
    return (upper & 0xFFFF'F000) | rd << 7 | opcode;
}

constexpr u32 j_type(u32 rd, u32 offset) {
    return bits(offset, 20, 20) << 31 | bits(offset, 10, 1) << 21 | bits(offset, 11, 11) << 20 |
           bits(offset, 19, 12) << 12 | rd << 7 | jal;
}

constexpr u32 addi(u32 rd, u32 rs1, u32 immediate) {
    return i_type(op_imm, 0, rd, rs1, immediate);
}

struct Assembly {
    template <class... Words>
    void add(Words... more) {
        (words.push_back(more), ...);
    }
    // Always two instructions.
    void set(u32 rd, u32 value) { add(u_type(lui, rd, value + 0x800), addi(rd, rd, value)); }

    std::vector<u32> words;
};

}  // namespace sixty::test::rv32
