#include "sixty/core/cpu/interpreter.hpp"

#include <cstring>

#include "sixty/core/cpu/alu.hpp"

namespace sixty::cpu {
namespace {

// Each function that returns a bool returns whether the run goes on. They are all inlined into
// `run`, which lets the compiler keep the members in the host's registers.
class Interpreter {
public:
    Interpreter(const Code& code, Registers& registers, MemoryMap& memory, u32 budget)
        : first_(code.instructions.data()),
          count_(static_cast<u32>(code.instructions.size() - 1)),
          start_(code.start),
          x_(registers),
          memory_(memory),
          budget_(budget) {}

    Stop run_from(u32 entry) {
        if (index_at(entry) >= count_) return {Trap::bad_jump, entry, entry};
        next_ = block_ = first_ + index_at(entry);
        while (execute(*next_++)) {
        }
        return stop_;
    }

private:
    bool execute(const Instruction& instruction) {
        using namespace alu;
        const u32 a = x_[instruction.rs1];
        const u32 b = x_[instruction.rs2];
        const u32 immediate = instruction.immediate;
        u32& rd = x_[instruction.rd];

        // clang-format off
        switch (instruction.op) {
        case Op::lui:
        case Op::auipc:  return set(rd, immediate);
        case Op::jal:    return call(rd, immediate);
        case Op::jalr:   return call(rd, (a + immediate) & ~1U);

        case Op::beq:    return branch(a == b, immediate);
        case Op::bne:    return branch(a != b, immediate);
        case Op::blt:    return branch(less_signed(a, b), immediate);
        case Op::bge:    return branch(!less_signed(a, b), immediate);
        case Op::bltu:   return branch(a < b, immediate);
        case Op::bgeu:   return branch(a >= b, immediate);

        case Op::lb:     return load<i8>(rd, a + immediate);
        case Op::lh:     return load<i16>(rd, a + immediate);
        case Op::lw:     return load<u32>(rd, a + immediate);
        case Op::lbu:    return load<u8>(rd, a + immediate);
        case Op::lhu:    return load<u16>(rd, a + immediate);
        case Op::sb:     return store<u8>(a + immediate, b);
        case Op::sh:     return store<u16>(a + immediate, b);
        case Op::sw:     return store<u32>(a + immediate, b);

        case Op::addi:   return set(rd, a + immediate);
        case Op::slti:   return set_if(rd, less_signed(a, immediate));
        case Op::sltiu:  return set_if(rd, a < immediate);
        case Op::xori:   return set(rd, a ^ immediate);
        case Op::ori:    return set(rd, a | immediate);
        case Op::andi:   return set(rd, a & immediate);
        case Op::slli:   return set(rd, shift_left(a, immediate));
        case Op::srli:   return set(rd, shift_right(a, immediate));
        case Op::srai:   return set(rd, shift_right_signed(a, immediate));

        case Op::add:    return set(rd, a + b);
        case Op::sub:    return set(rd, a - b);
        case Op::slt:    return set_if(rd, less_signed(a, b));
        case Op::sltu:   return set_if(rd, a < b);
        case Op::xor_:   return set(rd, a ^ b);
        case Op::or_:    return set(rd, a | b);
        case Op::and_:   return set(rd, a & b);
        case Op::sll:    return set(rd, shift_left(a, b));
        case Op::srl:    return set(rd, shift_right(a, b));
        case Op::sra:    return set(rd, shift_right_signed(a, b));

        case Op::mul:    return set(rd, a * b);
        case Op::mulh:   return set(rd, multiply_high(as_signed(a), as_signed(b)));
        case Op::mulhsu: return set(rd, multiply_high(as_signed(a), b));
        case Op::mulhu:  return set(rd, multiply_high(a, b));
        case Op::div:    return set(rd, divide_signed(a, b));
        case Op::divu:   return set(rd, divide(a, b));
        case Op::rem:    return set(rd, remainder_signed(a, b));
        case Op::remu:   return set(rd, remainder(a, b));

        // With one hart and no devices, there is nothing for a fence to put in order.
        case Op::fence:   return true;
        case Op::ebreak:  return stop(Trap::breakpoint);
        case Op::illegal: return stop(Trap::illegal_instruction);
        }
        // clang-format on
        __builtin_unreachable();  // The decoder makes no other value.
    }

    static bool set(u32& rd, u32 value) {
        rd = value;
        return true;
    }

    static bool set_if(u32& rd, bool condition) { return set(rd, condition ? 1 : 0); }

    // Widening to 32 bits extends the sign if `Value` is signed.
    template <class Value>
    bool load(u32& rd, u32 address) {
        const std::byte* const bytes = memory_.readable(address, sizeof(Value));
        if (bytes == nullptr) [[unlikely]]
            return stop(Trap::bad_read, address);
        Value value;
        std::memcpy(&value, bytes, sizeof value);
        return set(rd, static_cast<u32>(value));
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

    bool branch(bool taken, u32 target) { return !taken || jump(target); }

    bool call(u32& link, u32 target) {
        link = address_of(next_);
        return jump(target);
    }

    // Every loop has a jump in it, so this is the only place that needs to count instructions.
    bool jump(u32 target) {
        budget_ -= next_ - block_;
        if (budget_ < 0) [[unlikely]]
            return stop(Trap::out_of_budget);
        if (index_at(target) >= count_) [[unlikely]]
            return stop(target == exit_address ? Trap::none : Trap::bad_jump, target);
        next_ = block_ = first_ + index_at(target);
        return true;
    }

    bool stop(Trap trap, u32 address = 0) {
        stop_ = {trap, address_of(next_ - 1), address};
        return false;
    }

    // Rotating instead of shifting turns a misaligned address into a huge index, so that one
    // comparison checks both the range and the alignment.
    u32 index_at(u32 address) const { return std::rotr(address - start_, 2); }

    u32 address_of(const Instruction* instruction) const {
        return start_ + static_cast<u32>(instruction - first_) * instruction_bytes;
    }

    const Instruction* first_;
    u32 count_;
    u32 start_;
    Registers& x_;
    MemoryMap& memory_;
    i64 budget_;
    const Instruction* next_ = nullptr;   // The program counter.
    const Instruction* block_ = nullptr;  // Where the last jump landed.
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
}

[[gnu::flatten]] Stop run(const Code& code, u32 entry, Registers& registers, MemoryMap& memory,
                          u32 budget) {
    return Interpreter(code, registers, memory, budget).run_from(entry);
}

}  // namespace sixty::cpu
