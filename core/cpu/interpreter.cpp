#include "sixty/core/cpu/interpreter.hpp"

#include <cstring>

#include "sixty/core/cpu/alu.hpp"

namespace sixty::cpu {
namespace {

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
          first_(code.instructions.data()),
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
        using namespace alu;
        ++next_;

        // clang-format off
        switch (current().op) {
        case Op::lui:
        case Op::auipc:  return set(imm());
        case Op::jal:    return call(imm());
        case Op::jalr:   return call((rs1() + imm()) & ~1U);

        case Op::beq:    return branch(rs1() == rs2(), imm());
        case Op::bne:    return branch(rs1() != rs2(), imm());
        case Op::blt:    return branch(less_signed(rs1(), rs2()), imm());
        case Op::bge:    return branch(!less_signed(rs1(), rs2()), imm());
        case Op::bltu:   return branch(rs1() < rs2(), imm());
        case Op::bgeu:   return branch(rs1() >= rs2(), imm());

        case Op::lb:     return load<i8>(rs1() + imm());
        case Op::lh:     return load<i16>(rs1() + imm());
        case Op::lw:     return repeat([&] { return load<u32>(rs1() + imm()); });
        case Op::lbu:    return load<u8>(rs1() + imm());
        case Op::lhu:    return load<u16>(rs1() + imm());
        case Op::sb:     return store<u8>(rs1() + imm(), rs2());
        case Op::sh:     return store<u16>(rs1() + imm(), rs2());
        case Op::sw:     return repeat([&] { return store<u32>(rs1() + imm(), rs2()); });

        case Op::lw_from_stack: return load_words_from_stack();
        case Op::sw_to_stack:   return store_words_to_stack();

        case Op::addi:   return repeat([&] { return set(rs1() + imm()); });
        case Op::slti:   return set_if(less_signed(rs1(), imm()));
        case Op::sltiu:  return set_if(rs1() < imm());
        case Op::xori:   return set(rs1() ^ imm());
        case Op::ori:    return set(rs1() | imm());
        case Op::andi:   return set(rs1() & imm());
        case Op::slli:   return set(shift_left(rs1(), imm()));
        case Op::srli:   return set(shift_right(rs1(), imm()));
        case Op::srai:   return set(shift_right_signed(rs1(), imm()));

        case Op::add:    return set(rs1() + rs2());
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
        case Op::fence:   return true;
        case Op::ecall:   return check_budget() && stop(Trap::environment_call);
        case Op::ebreak:  return stop(Trap::breakpoint);
        case Op::illegal: return stop(Trap::illegal_instruction);
        }
        // clang-format on
        __builtin_unreachable();  // The decoder makes no other value.
    }

    const Instruction& current() const { return next_[-1]; }
    u32 rs1() const { return registers_[current().rs1]; }
    u32 rs2() const { return registers_[current().rs2]; }
    u32 imm() const { return current().immediate; }

    bool set(u32 value) {
        registers_[current().rd] = value;
        return true;
    }

    bool set_if(bool condition) { return set(condition ? 1 : 0); }

    // Executes this instruction, and each one straight after it that has the same operation. Going
    // through the switch costs more than most instructions do, and the commonest come in runs.
    template <class Execute>
    bool repeat(Execute execute) {
        const Op op = current().op;
        for (; execute(); ++next_) {
            if (next_->op != op) return true;
        }
        return false;
    }

    // Widening to 32 bits extends the sign if `Value` is signed.
    template <class Value>
    bool load(u32 address) {
        const std::byte* const bytes = memory_.readable(address, sizeof(Value));
        if (bytes == nullptr) [[unlikely]]
            return stop(Trap::bad_read, address);
        Value value;
        std::memcpy(&value, bytes, sizeof value);
        return set(static_cast<u32>(value));
    }

    // The host is little-endian too, so the low bytes of the value come first.
    template <class Value>
    bool store(u32 address, u32 value) {
        std::byte* const bytes = memory_.writable(address, sizeof(Value));
        if (bytes == nullptr) [[unlikely]]
            return stop(Trap::bad_write, address);
        std::memcpy(bytes, &value, sizeof(Value));
        return true;
    }

    // Functions save and restore registers with consecutive stack accesses, so these two look up
    // the block of host memory that holds the stack (its window) once for the whole sequence.
    bool load_words_from_stack() {
        const u32 base = registers_[sp];
        const auto stack = memory_.writable_window(base);
        return repeat([&] {
            if (!stack.covers(base + imm(), sizeof(u32))) [[unlikely]]
                return load<u32>(base + imm());
            std::memcpy(&registers_[current().rd], stack.at(base + imm()), sizeof(u32));
            return true;
        });
    }

    bool store_words_to_stack() {
        const u32 base = registers_[sp];
        const auto stack = memory_.writable_window(base);
        return repeat([&] {
            if (!stack.covers(base + imm(), sizeof(u32))) [[unlikely]]
                return store<u32>(base + imm(), rs2());
            std::memcpy(stack.at(base + imm()), &registers_[current().rs2], sizeof(u32));
            return true;
        });
    }

    bool branch(bool taken, u32 target) { return !taken || jump(target); }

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

    u32 address_of(const Instruction* instruction) const {
        return code_.address_of(static_cast<u32>(instruction - first_));
    }

    const Code& code_;
    const Instruction* first_;
    u32 count_;
    Registers& registers_;
    MemoryMap& memory_;
    i64 budget_;
    const Instruction* next_ = nullptr;       // The program counter.
    const Instruction* uncounted_ = nullptr;  // The first instruction not yet taken off the budget.
    Stop stop_;
};

}  // namespace

Code::Code(std::span<const std::byte> bytes, u32 first_address)
    : start(first_address), instructions(bytes.size() / instruction_bytes + 1) {
    for (u32 index = 0; index + 1 < instructions.size(); ++index) {
        const u32 offset = index * instruction_bytes;
        u32 word = 0;
        std::memcpy(&word, &bytes[offset], sizeof word);
        Instruction& decoded = instructions[index] = decode(word, start + offset);
        // A load into `sp` would move the base in the middle of a sequence, so it stays an LW.
        if (decoded.op == Op::lw && decoded.rs1 == sp && decoded.rd != sp)
            decoded.op = Op::lw_from_stack;
        if (decoded.op == Op::sw && decoded.rs1 == sp) decoded.op = Op::sw_to_stack;
    }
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
