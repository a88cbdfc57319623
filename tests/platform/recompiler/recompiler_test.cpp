// The interpreter is the recompiler's judge, as qemu is the interpreter's.
#include <map>
#include <random>

#include <gtest/gtest.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

#include "sixty/tests/platform/recompiler/random_program.hpp"

namespace sixty::test::rv32 {
namespace {

class Recompiler : public testing::Test {
protected:
    void SetUp() override {
#ifndef SIXTY_RECOMPILER
        GTEST_SKIP() << "This build has no recompiler";
#endif
        ASSERT_TRUE(recompiler::is_available());
    }

    static cpu::Stop expect_same(const Trial& trial) {
        const auto [interpreted, recompiled] = trial.run_both_ways();
        EXPECT_EQ(recompiled.stop, interpreted.stop);
        EXPECT_EQ(recompiled.registers, interpreted.registers);
        EXPECT_TRUE(recompiled == interpreted);
        return recompiled.stop;
    }
};

TEST_F(Recompiler, MatchesTheInterpreterOnRandomProgramsHoweverTheyEnd) {
    std::map<cpu::Trap, int> endings;
    for (unsigned seed = 0; seed < 4000 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        std::mt19937 random(seed);
        std::vector<u32> numbers(9 + random() % 60);
        for (u32& number : numbers) number = static_cast<u32>(random());
        ++endings[expect_same(trial_from(numbers)).trap];
    }
    using enum cpu::Trap;
    for (const cpu::Trap trap :
         {none, illegal_instruction, breakpoint, bad_jump, bad_read, bad_write, out_of_budget})
        EXPECT_GE(endings[trap], 20) << "trap " << static_cast<int>(trap);
}

TEST_F(Recompiler, MatchesItOnEdgeValuesWhereverTheOperandsAreKept) {
    constexpr std::array<u32, 8> values = {0, 1, 31, 33, 0x7FFF'FFFF, 0x8000'0000, ~1U, ~0U};
    constexpr std::array<u32, 5> places = {0, 5, 6, 10, 11};
    constexpr u32 left = 20, right = 21, sum = 22, copy = 23;
    // Each result is folded into a sum that depends on their order.
    Trial trial;
    const auto add_case = [&](u32 instruction, u32 rd, u32 rs1, u32 rs2) {
        trial.words.insert(
            trial.words.end(),
            {addi(rs1, left, 0), addi(rs2, right, 0), instruction, i_type(op_imm, 1, copy, sum, 5),
             r_type(0, 0, sum, sum, copy), r_type(0, 4, sum, sum, rd), j_type(0, 4)});
    };
    for (u32 choice = 0; choice < 5 * 5 * 5; ++choice) {
        const u32 rd = places[choice % 5], rs1 = places[choice / 5 % 5], rs2 = places[choice / 25];
        for (u32 funct3 = 0; funct3 < 8; ++funct3) {
            for (const u32 funct7 : {0, 1})
                add_case(r_type(funct7, funct3, rd, rs1, rs2), rd, rs1, rs2);
        }
        for (const u32 funct3 : {0, 5}) add_case(r_type(32, funct3, rd, rs1, rs2), rd, rs1, rs2);
    }
    trial.words.push_back(ret);
    trial.registers[cpu::ra] = cpu::exit_address;
    trial.budget = static_cast<u32>(trial.words.size());
    for (const u32 first : values) {
        for (const u32 second : values) {
            trial.registers[left] = first;
            trial.registers[right] = second;
            EXPECT_EQ(expect_same(trial).trap, cpu::Trap::none) << first << ", " << second;
        }
    }
}

TEST_F(Recompiler, StopsAtTheSameInstructionForEveryBudget) {
    Trial trial;
    // A loop of ten laps stores its counter, and calls a function, on each.
    trial.words = {addi(20, 1, 0),
                   addi(5, 0, 10),
                   s_type(2, 8, 5, 0),
                   j_type(1, 16),
                   addi(8, 8, 4),
                   b_type(1, 5, 0, -12),
                   i_type(jalr, 0, 0, 20, 0),
                   addi(5, 5, -1),
                   ret};
    trial.registers[cpu::ra] = cpu::exit_address;
    trial.registers[8] = Trial::data_start;
    constexpr u32 needed = 2 + 10 * 6 + 1;
    for (trial.budget = 0; trial.budget <= needed + 1; ++trial.budget)
        EXPECT_EQ(expect_same(trial).trap == cpu::Trap::none, trial.budget >= needed);
}

TEST_F(Recompiler, CallsThatNeverReturnDoNotFillTheHostsStack) {
    Trial trial;
    trial.words = {addi(10, 10, 1), j_type(1, -4)};
    trial.budget = 4'000'000;  // At 8 bytes a call, that would be twice the usual 8 MiB.
    EXPECT_EQ(expect_same(trial).trap, cpu::Trap::out_of_budget);
}

TEST_F(Recompiler, TheLongestTranslationsFitTheirRoom) {
    for (const u32 word : {i_type(jalr, 0, 1, 31, 2047), s_type(1, 31, 30, 2047),
                           i_type(load, 1, 31, 31, 2047), r_type(1, 6, 31, 30, 29)}) {
        Trial trial;
        // Each jump makes the instruction after it an entry, which costs most.
        for (int count = 0; count < 5000; ++count) trial.words.push_back(word);
        for (u32 count = 0; count < 5000; ++count) trial.words.push_back(j_type(1, -4 * 5000));
        expect_same(trial);
    }
}

// From here on, this process gets an error if it asks for memory with all of those permissions.
void forbid_memory(u32 permissions) {
    std::array<sock_filter, 8> filter = {{
        {BPF_LD | BPF_W | BPF_ABS, 0, 0, offsetof(seccomp_data, nr)},
        {BPF_JMP | BPF_JEQ, 1, 0, SYS_mmap},
        {BPF_JMP | BPF_JEQ, 0, 4, SYS_mprotect},
        {BPF_LD | BPF_W | BPF_ABS, 0, 0, offsetof(seccomp_data, args) + 2 * sizeof(u64)},
        {BPF_ALU | BPF_AND, 0, 0, permissions},
        {BPF_JMP | BPF_JEQ, 0, 1, permissions},
        {BPF_RET, 0, 0, SECCOMP_RET_ERRNO | EACCES},
        {BPF_RET, 0, 0, SECCOMP_RET_ALLOW},
    }};
    const sock_fprog program{filter.size(), filter.data()};
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0 ||
        prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) != 0)
        std::_Exit(2);
}

[[noreturn]] void exit_with_availability(u32 forbidden) {
    forbid_memory(forbidden);
    std::_Exit(recompiler::is_available() ? 1 : 0);
}

TEST_F(Recompiler, NeverAsksForMemoryThatIsWritableAndExecutable) {
    EXPECT_EXIT(exit_with_availability(PROT_WRITE | PROT_EXEC), testing::ExitedWithCode(1), "");
}

TEST_F(Recompiler, GivesWayWhereTheSystemForbidsGeneratedCode) {
    EXPECT_EXIT(exit_with_availability(PROT_EXEC), testing::ExitedWithCode(0), "");
}

}  // namespace
}  // namespace sixty::test::rv32
