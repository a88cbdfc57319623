// Xbyak's x86-64 assembler, with the roles that the recompiler gives to the host's registers, and
// a cheap way to jump forward. Xbyak's own labels would double the time that a translation takes.
#pragma once

#include <vector>

#include <xbyak/xbyak.h>

#include "sixty/platform/recompiler/x86_64/convention.hpp"

namespace sixty::recompiler {

class Assembler : public Xbyak::CodeGenerator {
public:
    // The memory is not executable until `finish`, and not writable after it.
    explicit Assembler(usize instructions)
        : CodeGenerator(room_for(instructions), Xbyak::DontSetProtectRWE) {
        for (usize number = 0; number < cpu::discard_register; ++number)
            slots_.push_back(dword[context + offsetof(Context, registers) + number * sizeof(u32)]);
    }
    void finish() { setProtectModeRE(); }

    // rax and rcx are scratch, and these have a role each. The rest hold the CPU's registers.
    const Xbyak::Reg64 context = rbp;
    const Xbyak::Reg64 tables = rbx;  // The memory map's windows.
    const Xbyak::Reg64 budget = r15;
    const std::array<Xbyak::Reg64, 2> pointers = {rsi, rdx};  // Addresses that have been checked.

    // s0, s1 and a0 to a5 are the registers that compilers use most. They live in the host's
    // registers, and the others in the context.
    static constexpr u8 first_held = 8;
    const std::array<Xbyak::Reg32, 8> held = {r8d, r9d, edi, r10d, r11d, r12d, r13d, r14d};

    static bool is_held(u8 number) { return number >= first_held && number < first_held + 8; }
    const Xbyak::Reg32& host(u8 number) const { return held[number - first_held]; }
    const Xbyak::Address& slot(u8 number) const { return slots_[number]; }

    // Calls `use` with the operand that holds one of the CPU's registers.
    template <class Use>
    void with(u8 number, Use use) {
        is_held(number) ? use(host(number)) : use(slot(number));
    }

    void read(const Xbyak::Reg32& to, u8 number) {
        if (number == 0) return xor_(to, to);
        if (!is_held(number) || host(number) != to)
            with(number, [&](const Xbyak::Operand& from) { mov(to, from); });
    }

    // Returns a host register with that value, which is `spare` unless one has it already.
    const Xbyak::Reg32& in_register(u8 number, const Xbyak::Reg32& spare) {
        if (is_held(number)) return host(number);
        read(spare, number);
        return spare;
    }

    // Returns the register in which to work out a value for `write`.
    const Xbyak::Reg32& result_for(u8 number) const { return is_held(number) ? host(number) : eax; }

    void write(u8 number, const Xbyak::Reg32& from) {
        if (number == cpu::discard_register || (is_held(number) && host(number) == from)) return;
        with(number, [&](const Xbyak::Operand& to) { mov(to, from); });
    }

    void write(u8 number, u32 value) {
        if (number == cpu::discard_register) return;
        with(number, [&](const Xbyak::Operand& to) { mov(to, value); });
    }

    void read_plus(const Xbyak::Reg32& to, u8 number, u32 addend) {
        if (addend != 0 && is_held(number))
            return lea(to, ptr[host(number).cvt64() + static_cast<i32>(addend)]);
        read(to, number);
        if (addend != 0) add(to, addend);
    }

    u32 offset() const { return static_cast<u32>(getSize()); }

    // A jump to `later()` is left open. The offset just after it names it for `aim`.
    const void* later() const { return getCurr(); }
    void aim(u32 jump, u32 target) { rewrite(jump - sizeof(u32), target - jump, sizeof(u32)); }

private:
    // Protection applies to whole pages. Those that are never touched cost no memory.
    static usize room_for(usize instructions) {
        constexpr usize page = 4096;
        constexpr usize most_bytes_each = 128;
        return (instructions * most_bytes_each / page + 2) * page;
    }

    std::vector<Xbyak::Address> slots_;  // Xbyak is slow to make an address, so these are kept.
};

}  // namespace sixty::recompiler
