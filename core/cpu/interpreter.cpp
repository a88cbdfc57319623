#include "sixty/core/cpu/interpreter.hpp"

#include <cstring>
#include <optional>

#include "sixty/core/cpu/alu.hpp"

namespace sixty::cpu {
namespace {

[[gnu::noinline]] std::optional<u32> read_exactly(MemoryMap& memory, u32 address, u32 size) {
    const std::byte* const bytes = memory.readable(address, size);
    if (bytes == nullptr) return std::nullopt;
    u32 value = 0;
    std::memcpy(&value, bytes, size);
    return value;
}

// The formulas in `step` are explained in micro_op.hpp.
//
// Each function that returns a bool returns whether the run goes on. They are all inlined into
// `run`, which lets the compiler keep the members in the host's registers.
//
// The decoder has already done two things that the manual leaves to the instruction. It has added
// the instruction's address to the immediates of AUIPC, JAL and the branches, and it has redirected
// writes to x0 into a register that nothing reads.
template <bool StopsAtJump>
class Interpreter {
public:
    Interpreter(const Code& code, Registers& registers, MemoryMap& memory, u32 budget)
        : code_(code),
          first_(code.micro_ops.data()),
          count_(code.size()),
          registers_(registers),
          memory_(memory),
          budget_(budget) {}

    Stop run_from(u32 entry) {
        next_ = uncounted_ = first_ + code_.index_at(entry);
        while (step()) {
        }
        return stop_;
    }

private:
    bool step() {
        const MicroOp::Kind kind = next_++->kind;
        const auto is = [kind](MicroOp::Kind wanted) { return (kind & wanted) != 0; };
        if (is(MicroOp::compute))
            return set(shift_and_mask(rs1() + rs2() + imm(), current().right));
        if (is(MicroOp::load)) return load(rs1() + imm());
        if (is(MicroOp::branch)) return !is_taken() || jump(imm());
        if (is(MicroOp::store_word)) return store<u32>(rs1() + imm(), rs2());
        if (is(MicroOp::jump)) return call((rs1() + imm()) & ~1U);
        return step_other();
    }

    bool step_other() {
        using namespace alu;

        // clang-format off
        switch (current().instruction.op) {
        case Op::sb:     return store<u8>(rs1() + imm(), rs2());
        case Op::sh:     return store<u16>(rs1() + imm(), rs2());

        case Op::slti:   return set_if(less_signed(rs1(), imm()));
        case Op::sltiu:  return set_if(rs1() < imm());
        case Op::xori:   return set(rs1() ^ imm());
        case Op::ori:    return set(rs1() | imm());

        case Op::sub:    return set(rs1() - rs2());
        case Op::slt:    return set_if(less_signed(rs1(), rs2()));
        case Op::sltu:   return set_if(rs1() < rs2());
        case Op::xor_:   return set(rs1() ^ rs2());
        case Op::or_:    return set(rs1() | rs2());
        case Op::and_:   return set(rs1() & rs2());
        case Op::sll:    return set(shift_left(rs1(), rs2()));
        case Op::srl:    return set(shift_right(rs1(), rs2()));
        case Op::sra:    return set(shift_right_signed(rs1(), rs2()));

        case Op::mul:    return set(rs1() * rs2());
        case Op::mulh:   return set(multiply_high(as_signed(rs1()), as_signed(rs2())));
        case Op::mulhsu: return set(multiply_high(as_signed(rs1()), rs2()));
        case Op::mulhu:  return set(multiply_high(rs1(), rs2()));
        case Op::div:    return set(divide_signed(rs1(), rs2()));
        case Op::divu:   return set(divide(rs1(), rs2()));
        case Op::rem:    return set(remainder_signed(rs1(), rs2()));
        case Op::remu:   return set(remainder(rs1(), rs2()));

        // With one hart and no devices, there is nothing for a fence to put in order.
        case Op::fence:  return true;
        case Op::ecall:  return check_budget() && stop(Trap::environment_call);
        case Op::ebreak: return stop(Trap::breakpoint);
        default:         return stop(Trap::illegal_instruction);
        }
        // clang-format on
    }

    const MicroOp& current() const { return next_[-1]; }
    u32 rs1() const { return registers_[current().instruction.rs1]; }
    u32 rs2() const { return registers_[current().instruction.rs2]; }
    u32 imm() const { return current().instruction.immediate; }

    bool set(u32 value) {
        registers_[current().instruction.rd] = value;
        return true;
    }

    bool set_if(bool condition) { return set(condition ? 1 : 0); }

    u32 shift_and_mask(u32 value, u32 right) const {
        return alu::shift_right_signed(alu::shift_left(value, current().left), right) &
               current().mask;
    }

    bool is_taken() const {
        const u32 first = rs1() ^ current().mask;
        const u32 second = rs2() ^ current().mask;
        const int outcome = (first < second ? 1 : 0) + (first == second ? 2 : 0);
        return (current().taken_if >> outcome & 1) != 0;
    }

    // A load takes a whole word, and shifts out what it does not want. Only at the edge of a window
    // does its width matter. The host is little-endian too, so the wanted bytes are the low ones.
    bool load(u32 address) {
        u32 word = 0;
        if (const auto window = memory_.readable_window(address);
            window.covers(address, sizeof word)) [[likely]] {
            std::memcpy(&word, window.at(address), sizeof word);
        } else if (const auto value =
                       read_exactly(memory_, address, sizeof word - current().left / 8)) {
            word = *value;
        } else {
            return stop(Trap::bad_read, address);
        }
        return set(shift_and_mask(word, current().left));
    }

    template <class Value>
    bool store(u32 address, u32 value) {
        std::byte* const bytes = memory_.writable(address, sizeof(Value));
        if (bytes == nullptr) [[unlikely]]
            return stop(Trap::bad_write, address);
        std::memcpy(bytes, &value, sizeof(Value));
        return true;
    }

    bool call(u32 target) {
        set(address_of(next_));
        return jump(target);
    }

    // Every loop has a jump in it, so instructions need to be counted only at jumps, and when the
    // run stops.
    void count_instructions() {
        budget_ -= next_ - uncounted_;
        uncounted_ = next_;
    }

    bool check_budget() {
        count_instructions();
        if (budget_ < 0) [[unlikely]]
            return stop(Trap::out_of_budget);
        return true;
    }

    // A run ends normally here, by returning to `exit_address`, which is outside the code.
    bool jump(u32 target) {
        if (!check_budget()) return false;
        const u32 index = code_.index_at(target);
        if (index >= count_) [[unlikely]]
            return stop(trap_for_leaving(target), target);
        if constexpr (StopsAtJump) return stop(Trap::none, target);
        next_ = uncounted_ = first_ + index;
        return true;
    }

    bool stop(Trap trap, u32 address = 0) {
        count_instructions();
        stop_ = {trap, address_of(&current()), address, saturate<u32>(budget_)};
        return false;
    }

    u32 address_of(const MicroOp* op) const {
        return code_.address_of(static_cast<u32>(op - first_));
    }

    const Code& code_;
    const MicroOp* first_;
    u32 count_;
    Registers& registers_;
    MemoryMap& memory_;
    i64 budget_;
    const MicroOp* next_ = nullptr;       // The program counter.
    const MicroOp* uncounted_ = nullptr;  // The first instruction not yet taken off the budget.
    Stop stop_;
};

}  // namespace

Code::Code(std::span<const std::byte> bytes, u32 first_address)
    : start(first_address), instructions(bytes.size() / instruction_bytes + 1) {
    for (u32 index = 0; index + 1 < instructions.size(); ++index) {
        const u32 offset = index * instruction_bytes;
        u32 word = 0;
        std::memcpy(&word, &bytes[offset], sizeof word);
        instructions[index] = decode(word, start + offset);
    }
    micro_ops.reserve(instructions.size());
    for (const Instruction& instruction : instructions)
        micro_ops.push_back(to_micro_op(instruction));
}

[[gnu::flatten]] Stop run(const Code& code, u32 entry, Registers& registers, MemoryMap& memory,
                          u32 budget) {
    if (code.index_at(entry) >= code.size()) return {Trap::bad_jump, entry, entry, budget};
    return Interpreter<false>(code, registers, memory, budget).run_from(entry);
}

[[gnu::flatten]] Stop run_to_jump(const Code& code, u32 entry, Registers& registers,
                                  MemoryMap& memory, u32 budget) {
    return Interpreter<true>(code, registers, memory, budget).run_from(entry);
}

}  // namespace sixty::cpu
