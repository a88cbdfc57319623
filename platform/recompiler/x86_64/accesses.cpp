#include "sixty/platform/recompiler/x86_64/accesses.hpp"

#include <algorithm>

namespace sixty::recompiler {

std::optional<Span> span_of(const cpu::Instruction& instruction) {
    using cpu::Op;
    const auto span = [&](i32 size, bool is_written) {
        const auto offset = static_cast<i32>(instruction.immediate);
        return Span{instruction.rs1, offset, offset + size, is_written};
    };
    switch (instruction.op) {
    case Op::lb:
    case Op::lbu: return span(1, false);
    case Op::lh:
    case Op::lhu: return span(2, false);
    case Op::lw: return span(4, false);
    case Op::sb: return span(1, true);
    case Op::sh: return span(2, true);
    case Op::sw: return span(4, true);
    default: return std::nullopt;
    }
}

bool overwrites(const cpu::Instruction& instruction, u8 number) {
    // In a branch or a store, the bits of `rd` are part of the immediate.
    if (instruction.rd != number || is_branch(instruction.op)) return false;
    return !span_of(instruction).value_or(Span{}).is_written;
}

Span span_of_group(const cpu::Code& code, const Blocks& blocks, u32 index) {
    // The limit keeps the time for a translation in proportion to the size of the code.
    constexpr u32 lookahead = 48;
    Span group = span_of(code.instructions[index]).value_or(Span{});
    for (u32 next = index + 1; next < std::min(index + lookahead, code.size()); ++next) {
        if (blocks.is_entry(next) || overwrites(code.instructions[next - 1], group.base)) break;
        if (code.instructions[next].rs1 != group.base) continue;
        if (const auto span = span_of(code.instructions[next])) {
            group = {group.base, std::min(group.first, span->first), std::max(group.end, span->end),
                     group.is_written || span->is_written};
        }
    }
    return group;
}

}  // namespace sixty::recompiler
