#include "sixty/platform/recompiler/x86_64/blocks.hpp"

namespace sixty::recompiler {

std::optional<u32> known_target(const cpu::Code& code, u32 index) {
    const cpu::Instruction& jump = code.instructions[index];
    u32 address = jump.immediate;
    if (jump.op == cpu::Op::jalr) {
        // A compiler writes a call as an AUIPC and then a JALR.
        if (index == 0) return std::nullopt;
        const cpu::Instruction& before = code.instructions[index - 1];
        if (before.op != cpu::Op::auipc || before.rd != jump.rs1) return std::nullopt;
        address = (before.immediate + jump.immediate) & ~1U;
    } else if (jump.op != cpu::Op::jal && !is_branch(jump.op)) {
        return std::nullopt;
    }
    const u32 target = code.index_at(address);
    return target < code.size() ? std::optional(target) : std::nullopt;
}

Blocks::Blocks(const cpu::Code& code)
    : entries_(code.instructions.size()), left_in_block_(code.instructions.size(), 1) {
    entries_.front() = 1;
    for (u32 index = 0; index < code.size(); ++index) {
        if (const auto target = known_target(code, index)) entries_[*target] = 1;
        // What follows a jump is a function, a call's return point or a case of a switch.
        if (!falls_through(code.instructions[index].op)) entries_[index + 1] = 1;
    }
    for (u32 index = code.size(); index-- > 0;) {
        if (!is_entry(index + 1) && !is_branch(code.instructions[index].op))
            left_in_block_[index] += left_in_block_[index + 1];
    }
}

}  // namespace sixty::recompiler
