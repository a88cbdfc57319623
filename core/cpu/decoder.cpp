// The bit layouts are those of chapters 2 and 7 of the RISC-V unprivileged specification.
#include <array>

#include "sixty/core/cpu/instruction.hpp"

namespace sixty::cpu {
namespace {

// Extracts bits `high` down to `low` of the word, both included, as the manual writes them.
constexpr u32 bits(u32 word, int high, int low) {
    return word >> low & ((2U << (high - low)) - 1);
}

// Copies the word's sign bit into bit `position` and every bit above it.
constexpr u32 sign_from(u32 word, int position) {
    return static_cast<u32>(static_cast<i32>(word) >> 31) << position;
}

constexpr u32 i_immediate(u32 word) {
    return sign_from(word, 11) | bits(word, 30, 20);
}

constexpr u32 s_immediate(u32 word) {
    return sign_from(word, 11) | bits(word, 30, 25) << 5 | bits(word, 11, 7);
}

constexpr u32 b_immediate(u32 word) {
    return sign_from(word, 12) | bits(word, 7, 7) << 11 | bits(word, 30, 25) << 5 |
           bits(word, 11, 8) << 1;
}

constexpr u32 u_immediate(u32 word) {
    return bits(word, 31, 12) << 12;
}

constexpr u32 j_immediate(u32 word) {
    return sign_from(word, 20) | bits(word, 19, 12) << 12 | bits(word, 20, 20) << 11 |
           bits(word, 30, 21) << 1;
}

// The low seven bits of a word, which choose its format.
enum class Opcode : u8 {
    load = 0x03,
    misc_mem = 0x0F,
    op_imm = 0x13,
    auipc = 0x17,
    store = 0x23,
    op = 0x33,
    lui = 0x37,
    branch = 0x63,
    jalr = 0x67,
    jal = 0x6F,
    system = 0x73,
};

// Each row is indexed by the funct3 field. Entries that are left out are `illegal`.
using Row = std::array<Op, 8>;
using enum Op;
constexpr Row branches = {beq, bne, illegal, illegal, blt, bge, bltu, bgeu};
constexpr Row loads = {lb, lh, lw, illegal, lbu, lhu};
constexpr Row stores = {sb, sh, sw};
constexpr Row with_immediate = {addi, slli, slti, sltiu, xori, srli, ori, andi};
constexpr Row with_register = {add, sll, slt, sltu, xor_, srl, or_, and_};
constexpr Row alternates = {sub, illegal, illegal, illegal, illegal, sra};
constexpr Row multiplications = {mul, mulh, mulhsu, mulhu, div, divu, rem, remu};

// Values of the funct7 field.
constexpr u32 plain_funct7 = 0x00;
constexpr u32 multiply_funct7 = 0x01;
constexpr u32 alternate_funct7 = 0x20;

constexpr u32 ebreak_word = 0x0010'0073;

constexpr Op immediate_op(u32 funct3, u32 funct7) {
    const Op op = with_immediate[funct3];
    // A shift uses only five bits of its immediate, and keeps a funct7 in the other seven.
    if ((op != slli && op != srli) || funct7 == plain_funct7) return op;
    return op == srli && funct7 == alternate_funct7 ? srai : illegal;
}

constexpr Op register_op(u32 funct3, u32 funct7) {
    switch (funct7) {
    case plain_funct7: return with_register[funct3];
    case multiply_funct7: return multiplications[funct3];
    case alternate_funct7: return alternates[funct3];
    default: return illegal;
    }
}

}  // namespace

Instruction decode(u32 word, u32 address) {
    const u32 funct3 = bits(word, 14, 12);
    const u32 funct7 = bits(word, 31, 25);
    const auto as = [word](Op op, u32 immediate = 0) {
        const auto rd = static_cast<u8>(bits(word, 11, 7));
        return Instruction{op, rd == 0 ? discard_register : rd, static_cast<u8>(bits(word, 19, 15)),
                           static_cast<u8>(bits(word, 24, 20)), immediate};
    };
    switch (static_cast<Opcode>(bits(word, 6, 0))) {
    case Opcode::lui: return as(lui, u_immediate(word));
    case Opcode::auipc: return as(auipc, address + u_immediate(word));
    case Opcode::jal: return as(jal, address + j_immediate(word));
    case Opcode::jalr: return as(funct3 == 0 ? jalr : illegal, i_immediate(word));
    case Opcode::branch: return as(branches[funct3], address + b_immediate(word));
    case Opcode::load: return as(loads[funct3], i_immediate(word));
    case Opcode::store: return as(stores[funct3], s_immediate(word));
    case Opcode::op_imm: return as(immediate_op(funct3, funct7), i_immediate(word));
    case Opcode::op: return as(register_op(funct3, funct7));
    case Opcode::misc_mem: return as(funct3 == 0 ? fence : illegal);
    case Opcode::system:
        if (word == ecall_word) return as(ecall);
        return as(word == ebreak_word ? ebreak : illegal);
    }
    return {};
}

}  // namespace sixty::cpu
