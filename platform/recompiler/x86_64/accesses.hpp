// Groups loads and stores, so that generated code need not check each one. A program mostly
// reaches the fields of a struct, or its stack frame, at small offsets from one register. One check
// of the whole span then covers them all, and gives a host pointer that they share.
#pragma once

#include "sixty/platform/recompiler/x86_64/blocks.hpp"

namespace sixty::recompiler {

// Some bytes near the address in a register.
struct Span {
    bool empty() const { return first == end; }
    bool covers(const Span& other) const {
        return base == other.base && first <= other.first && other.end <= end &&
               (is_written || !other.is_written);
    }

    u8 base = 0;
    i32 first = 0;
    i32 end = 0;
    bool is_written = false;
};

// Returns what a load or store touches, or nullopt for another instruction.
std::optional<Span> span_of(const cpu::Instruction& instruction);

// Returns one span for this access and for those soon after it that have the same base. It looks
// past branches, so it can hold bytes that the run never touches. If the check then fails, the
// interpreter finds that nothing was wrong.
Span span_of_group(const cpu::Code& code, const Blocks& blocks, u32 index);

// Returns whether the instruction changes that register.
bool overwrites(const cpu::Instruction& instruction, u8 number);

}  // namespace sixty::recompiler
