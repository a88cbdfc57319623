// Turns any bytes into a small program and the state that it starts from, and runs it both
// recompiled and interpreted. The seeded test and the fuzzer share this.
//
// Most words are mended into legal instructions, with near jumps and small offsets, and registers
// start near the edges of regions. So runs last a while, and then end in every way that they can.
#pragma once

#include <span>
#include <string_view>

#include "sixty/platform/recompiler/recompiler.hpp"
#include "sixty/tests/core/cpu/assembler.hpp"

namespace sixty::test::rv32 {

struct Trial {
    static constexpr u32 code_start = 0x1000'0000;
    static constexpr u32 constants_start = 0x2000'0000;
    static constexpr u32 data_start = 0x6000'0000;
    static constexpr u32 stack_start = 0xF000'0000;
    static constexpr u32 data_bytes = 512;
    static constexpr u32 stack_bytes = 4096;

    // Everything that a run can change.
    struct Outcome {
        friend bool operator==(const Outcome&, const Outcome&) = default;

        cpu::Stop stop;
        cpu::Registers registers;
        // These are on the heap, where a sanitizer sees a stray access by the interpreter.
        std::vector<std::byte> data = std::vector(data_bytes + 2 * guard_bytes, std::byte{0x9A});
        std::vector<std::byte> stack = std::vector(stack_bytes + 2 * guard_bytes, std::byte{0xEE});
    };

    // Returns the interpreter's outcome and then the recompiler's.
    std::array<Outcome, 2> run_both_ways() const {
        const cpu::Code code(std::as_bytes(std::span(words)), code_start);
        const auto native = recompiler::recompile(code);
        return {run(code, nullptr), run(code, native.get())};
    }

    std::vector<u32> words;
    cpu::Registers registers{};
    u32 entry = code_start;
    u32 budget = 1000;

private:
    // No sanitizer watches generated code, so bytes around each region show a stray write.
    static constexpr usize guard_bytes = 64;

    Outcome run(const cpu::Code& code, const cpu::NativeCode* native) const {
        static constexpr std::string_view constants =
            "\x80\x7F\xFF\x01 These bytes can be read by a program, but never written. \xFE\x81";
        Outcome out{{}, registers};
        cpu::MemoryMap memory;
        memory.map_read_only(constants_start, std::as_bytes(std::span(constants)));
        memory.map_writable(data_start, std::span(out.data).subspan(guard_bytes, data_bytes));
        memory.map_zeroed(stack_start, std::span(out.stack).subspan(guard_bytes, stack_bytes));
        const auto run_from = [&](u32 address, u32 left) {
            return native == nullptr ? cpu::run(code, address, out.registers, memory, left)
                                     : native->run(code, address, out.registers, memory, left);
        };
        out.stop = run_from(entry, budget);
        while (out.stop.trap == cpu::Trap::environment_call)
            out.stop = run_from(out.stop.pc + cpu::instruction_bytes, out.stop.budget_left);
        memory.readable(stack_start, stack_bytes);  // This clears what the run never reached.
        out.registers[cpu::discard_register] = 0;
        return out;
    }
};

// Adds one or two instructions, chosen by the bits of `any`, to a program of about `length`.
inline void add_mended(std::vector<u32>& words, u32 any, u32 length) {
    // Some of these the recompiler keeps in host registers, and some in memory. Those that start as
    // pointers are seldom overwritten.
    constexpr std::array<u32, 8> values = {0, 5, 6, 10, 11, 12, 15, 31};
    constexpr std::array<u32, 8> pointers = {2, 8, 9, 18, 2, 8, 13, 1};
    const u32 rd = (bits(any, 31, 28) == 0 ? pointers : values)[bits(any, 7, 5)];
    const u32 rs1 = (bits(any, 27, 26) == 0 ? pointers : values)[bits(any, 10, 8)];
    const u32 rs2 = values[bits(any, 13, 11)];
    const u32 base = pointers[bits(any, 10, 8) % (bits(any, 27, 24) == 0 ? 8 : 6)];
    const u32 funct3 = bits(any, 16, 14);
    const u32 immediate = bits(any, 28, 17);
    const u32 offset = bits(any, 31, 28) == 15 ? immediate : immediate % 32 - 8;
    const auto here = static_cast<u32>(words.size());
    const u32 hop = 4 * (immediate % (length + 2) - here) + (immediate % 251 == 0 ? 2 : 0);
    const u32 link = std::array{0U, 1U, 1U, rd}[funct3 % 4];

    const auto add = [&](auto... more) { (words.push_back(more), ...); };
    const u32 kind = bits(any, 4, 0);
    if (kind < 4) return add(r_type(kind % 2, funct3, rd, rs1, rs2));
    if (kind < 5) return add(r_type(32, funct3 % 2 * 5, rd, rs1, rs2));
    if (kind < 9)
        return add(i_type(op_imm, funct3, rd, rs1,
                          immediate & (funct3 == 1   ? 0x1F
                                       : funct3 == 5 ? 0x41F
                                                     : 0xFFF)));
    if (kind < 11) return add(addi(base, base, offset));
    if (kind < 16)
        return add(i_type(load, std::array{0U, 1U, 2U, 4U, 5U}[funct3 % 5], rd, base, offset));
    if (kind < 20) return add(s_type(funct3 % 3, base, rs2, offset));
    if (kind < 24)
        return add(b_type(std::array{0U, 1U, 4U, 5U, 6U, 7U}[funct3 % 6], rs1, rs2, hop));
    switch (kind) {
    case 24: return add(j_type(link, hop));
    case 25: return add(u_type(auipc, 1, 0), i_type(jalr, 0, link, 1, hop + funct3 / 4));
    // The NOP hides the target, so that it is a computed one.
    case 26: return add(u_type(auipc, 7, 0), nop, i_type(jalr, 0, link, 7, hop));
    case 27: return add(i_type(jalr, 0, funct3 == 0 ? rd : 0, 1, funct3 == 1 ? 4 : 0));
    case 28: return add(u_type(funct3 < 4 ? lui : auipc, rd, any));
    case 29: return add(addi(rd, 0, immediate % 4 - 2));
    case 30: return add(std::array{ecall, ecall, fence, nop, nop, nop, nop, ebreak}[funct3]);
    default: return add(funct3 == 0 ? std::rotr(any, 17) : addi(rd, rs1, 0));
    }
}

inline Trial trial_from(std::span<const u32> random) {
    const auto take = [&] {
        const u32 first = random.empty() ? 0 : random.front();
        random = random.subspan(random.empty() ? 0 : 1);
        return first;
    };
    Trial trial;
    const u32 start = take();
    trial.budget = bits(start, 11, 0) >> bits(start, 13, 12) * 2;
    trial.entry += bits(start, 16, 14) == 0 ? bits(start, 21, 17) * 2 : 0;
    trial.registers[cpu::ra] = cpu::exit_address;
    trial.registers[cpu::sp] = Trial::stack_start + Trial::stack_bytes - 24 - take() % 1200;
    trial.registers[8] = Trial::data_start + take() % Trial::data_bytes;
    trial.registers[9] = Trial::stack_start + take() % Trial::stack_bytes;
    trial.registers[18] = Trial::data_start + take() % Trial::data_bytes;
    trial.registers[13] = Trial::constants_start + take() % 64;
    for (const usize number : {5, 10, 11}) trial.registers[number] = take();
    trial.registers[31] = 0x8000'0000;
    const auto length = static_cast<u32>(random.size());
    while (!random.empty()) add_mended(trial.words, take(), length);
    return trial;
}

}  // namespace sixty::test::rv32
