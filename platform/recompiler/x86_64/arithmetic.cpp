#include "sixty/platform/recompiler/x86_64/arithmetic.hpp"

namespace sixty::recompiler {
namespace {

using Xbyak::Operand;
using Xbyak::Reg32;

// An x86 instruction overwrites its first operand, so most of these copy rs1 to the result first.
class Arithmetic {
public:
    Arithmetic(Assembler& x86, const cpu::Instruction& instruction)
        : x86_(x86),
          rd_(instruction.rd),
          rs1_(instruction.rs1),
          rs2_(instruction.rs2),
          immediate_(instruction.immediate) {}

    void emit(cpu::Op op) {
        using cpu::Op;
        Assembler& x = x86_;
        const int amount = static_cast<int>(immediate_ % 32);
        const auto add = [&](const Reg32& to, const Operand& from) { x.add(to, from); };
        const auto sub = [&](const Reg32& to, const Operand& from) { x.sub(to, from); };
        const auto mul = [&](const Reg32& to, const Operand& from) { x.imul(to, from); };
        const auto bit_xor = [&](const Reg32& to, const auto& from) { x.xor_(to, from); };
        const auto bit_or = [&](const Reg32& to, const auto& from) { x.or_(to, from); };
        const auto bit_and = [&](const Reg32& to, const auto& from) { x.and_(to, from); };
        const auto shl = [&](const Reg32& to, const auto& by) { x.shl(to, by); };
        const auto shr = [&](const Reg32& to, const auto& by) { x.shr(to, by); };
        const auto sar = [&](const Reg32& to, const auto& by) { x.sar(to, by); };

        // clang-format off
        switch (op) {
        case Op::lui:
        case Op::auipc:  return x.write(rd_, immediate_);

        case Op::addi:   return add_immediate();
        case Op::slti:   return set_if_less(Sign::is_signed, immediate_);
        case Op::sltiu:  return set_if_less(Sign::is_unsigned, immediate_);
        case Op::xori:   return apply(bit_xor, immediate_);
        case Op::ori:    return apply(bit_or, immediate_);
        case Op::andi:   return apply(bit_and, immediate_);
        case Op::slli:   return apply(shl, amount);
        case Op::srli:   return apply(shr, amount);
        case Op::srai:   return apply(sar, amount);

        case Op::add:    return commutative(add);
        case Op::sub:    return ordered(sub);
        case Op::slt:    return set_if_less(Sign::is_signed, x.in_register(rs2_, x.ecx));
        case Op::sltu:   return set_if_less(Sign::is_unsigned, x.in_register(rs2_, x.ecx));
        case Op::xor_:   return commutative(bit_xor);
        case Op::or_:    return commutative(bit_or);
        case Op::and_:   return commutative(bit_and);
        case Op::sll:    return shift(shl);
        case Op::srl:    return shift(shr);
        case Op::sra:    return shift(sar);

        case Op::mul:    return commutative(mul);
        case Op::mulh:   return multiply_high(Sign::is_signed, Sign::is_signed);
        case Op::mulhsu: return multiply_high(Sign::is_signed, Sign::is_unsigned);
        case Op::mulhu:  return multiply_high(Sign::is_unsigned, Sign::is_unsigned);
        case Op::div:    return divide(Sign::is_signed, x.eax);
        case Op::divu:   return divide(Sign::is_unsigned, x.eax);
        case Op::rem:    return divide(Sign::is_signed, x.edx);
        case Op::remu:   return divide(Sign::is_unsigned, x.edx);

        default:         return;  // What is left is FENCE, which does nothing.
        }
        // clang-format on
    }

private:
    enum class Sign : u8 { is_signed, is_unsigned };

    void add_immediate() {
        if (rs1_ == 0) return x86_.write(rd_, immediate_);
        if (immediate_ == 0) return x86_.write(rd_, x86_.in_register(rs1_, x86_.result_for(rd_)));
        x86_.read_plus(x86_.result_for(rd_), rs1_, immediate_);
        x86_.write(rd_, x86_.result_for(rd_));
    }

    template <class Operation, class Second>
    void apply(Operation operation, const Second& second) {
        const Reg32& result = x86_.result_for(rd_);
        x86_.read(result, rs1_);
        operation(result, second);
        x86_.write(rd_, result);
    }

    template <class Operation>
    void commutative(Operation operation) {
        if (rd_ == rs2_) std::swap(rs1_, rs2_);
        x86_.with(rs2_, [&](const Operand& second) { apply(operation, second); });
    }

    // If rs2 is also the result, it is set aside before rs1 takes its place.
    template <class Operation>
    void ordered(Operation operation) {
        if (rd_ != rs2_)
            return x86_.with(rs2_, [&](const Operand& second) { apply(operation, second); });
        x86_.read(x86_.ecx, rs2_);
        apply(operation, x86_.ecx);
    }

    // Both processors use only the low five bits of the amount.
    template <class Operation>
    void shift(Operation operation) {
        x86_.read(x86_.ecx, rs2_);
        apply(operation, x86_.cl);
    }

    template <class Second>
    void set_if_less(Sign sign, const Second& second) {
        x86_.xor_(x86_.eax, x86_.eax);
        x86_.with(rs1_, [&](const Operand& first) { x86_.cmp(first, second); });
        sign == Sign::is_signed ? x86_.setl(x86_.al) : x86_.setb(x86_.al);
        x86_.write(rd_, x86_.eax);
    }

    // Writing a 32-bit register clears its upper half, which widens an unsigned value.
    void widen(const Xbyak::Reg64& to, u8 number, Sign sign) {
        x86_.read(to.cvt32(), number);
        if (sign == Sign::is_signed) x86_.movsxd(to, to.cvt32());
    }

    void multiply_high(Sign first, Sign second) {
        widen(x86_.rax, rs1_, first);
        widen(x86_.rcx, rs2_, second);
        x86_.imul(x86_.rax, x86_.rcx);
        x86_.shr(x86_.rax, 32);
        x86_.write(rd_, x86_.eax);
    }

    // x86 leaves the quotient in eax and the remainder in edx.
    void divide(Sign sign, const Reg32& wanted) {
        x86_.read(x86_.eax, rs1_);
        sign == Sign::is_signed ? x86_.cdq() : x86_.xor_(x86_.edx, x86_.edx);
        x86_.with(rs2_, [&](const Operand& divisor) {
            sign == Sign::is_signed ? x86_.idiv(divisor) : x86_.div(divisor);
        });
        x86_.write(rd_, wanted);
    }

    Assembler& x86_;
    u8 rd_;
    u8 rs1_;
    u8 rs2_;
    u32 immediate_;
};

}  // namespace

void emit_arithmetic(Assembler& x86, const cpu::Instruction& instruction) {
    Arithmetic(x86, instruction).emit(instruction.op);
}

}  // namespace sixty::recompiler
