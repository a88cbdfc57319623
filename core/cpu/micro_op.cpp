#include "sixty/core/cpu/micro_op.hpp"

namespace sixty::cpu {

MicroOp to_micro_op(const Instruction& instruction) {
    using Kind = MicroOp::Kind;
    const Op op = instruction.op;
    const u8 rd = instruction.rd;
    const u8 rs1 = instruction.rs1;
    const u32 immediate = instruction.immediate;
    const auto amount = static_cast<u8>(immediate % 32);

    // A term that an instruction lacks is x0, which reads as zero.
    const auto sum = [&](u8 first, u8 second, u32 constant) {
        return MicroOp{{op, rd, first, second, constant}, Kind::compute};
    };
    const auto shift = [&](u8 left, u8 right, u32 mask) {
        return MicroOp{{op, rd, rs1, 0, 0}, Kind::compute, left, right, 0, mask};
    };
    const auto load = [&](u8 bits, u32 mask) {
        return MicroOp{instruction, Kind::load, static_cast<u8>(32 - bits), 0, 0, mask};
    };
    const auto branch = [&](u8 taken_if, u32 flip = 0) {
        return MicroOp{instruction, Kind::branch, 0, 0, taken_if, flip};
    };
    constexpr u32 all = ~0U;
    constexpr u32 sign = 1U << 31;

    // clang-format off
    switch (op) {
    case Op::lui:
    case Op::auipc: return sum(0, 0, immediate);
    case Op::addi:  return sum(rs1, 0, immediate);
    case Op::add:   return sum(rs1, instruction.rs2, 0);
    case Op::andi:  return shift(0, 0, immediate);
    case Op::slli:  return shift(amount, 0, all);
    case Op::srai:  return shift(0, amount, all);
    case Op::srli:  return shift(0, amount, all >> amount);

    case Op::lb:    return load(8, all);
    case Op::lh:    return load(16, all);
    case Op::lw:    return load(32, all);
    case Op::lbu:   return load(8, 0xFF);
    case Op::lhu:   return load(16, 0xFFFF);

    case Op::beq:   return branch(MicroOp::equal);
    case Op::bne:   return branch(MicroOp::less | MicroOp::greater);
    case Op::blt:   return branch(MicroOp::less, sign);
    case Op::bge:   return branch(MicroOp::greater | MicroOp::equal, sign);
    case Op::bltu:  return branch(MicroOp::less);
    case Op::bgeu:  return branch(MicroOp::greater | MicroOp::equal);

    case Op::jal:   return {{op, rd, 0, 0, immediate}, Kind::jump};
    case Op::jalr:  return {instruction, Kind::jump};

    case Op::sw:    return {instruction, Kind::store_word};
    default:        return {instruction};
    }
    // clang-format on
}

}  // namespace sixty::cpu
