// qemu-riscv32 is the judge of what each instruction does. Both run the same code, which logs every
// result to memory, and then the two memories are compared.
#include "sixty/core/cpu/interpreter.hpp"

#include <cstring>
#include <random>

#include <elf.h>
#include <gtest/gtest.h>

#include "sixty/tests/core/cpu/assembler.hpp"
#include "sixty/tests/support/scratch.hpp"
#include "sixty/tools/system/process.hpp"

namespace sixty::test::rv32 {
namespace {

constexpr u32 code_start = 0x1000'0000;
constexpr u32 data_start = 0x2000'0000;
constexpr u32 data_bytes = 960 << 10;

// These two registers are kept out of the random choices.
constexpr u32 log_pointer = 30;
constexpr u32 data_pointer = 31;

constexpr std::array<u32, 22> edges = {
    0,           1,           2,           3,           7,           31,
    32,          33,          63,          64,          0x7FF,       0x800,
    0xFFFF,      0x1'0000,    0x7FFF'FFFF, 0x8000'0000, 0x8000'0001, 0xAAAA'AAAA,
    0xFFFF'0000, 0xFFFF'FFE0, 0xFFFF'FFFE, 0xFFFF'FFFF};

// The funct7 and funct3 of each operation on two registers.
constexpr std::array<std::pair<u32, u32>, 18> register_operations = {{{0, 0},
                                                                      {0, 1},
                                                                      {0, 2},
                                                                      {0, 3},
                                                                      {0, 4},
                                                                      {0, 5},
                                                                      {0, 6},
                                                                      {0, 7},
                                                                      {32, 0},
                                                                      {32, 5},
                                                                      {1, 0},
                                                                      {1, 1},
                                                                      {1, 2},
                                                                      {1, 3},
                                                                      {1, 4},
                                                                      {1, 5},
                                                                      {1, 6},
                                                                      {1, 7}}};
constexpr std::array<u32, 6> branch_conditions = {0, 1, 4, 5, 6, 7};

struct LoggingAssembly : Assembly {
    LoggingAssembly() {
        for (u32 number = 1; number < log_pointer; ++number) set(number, 0);
        set(data_pointer, data_start + 2048);
        set(log_pointer, data_start + 4100);
    }
    void log(u32 source) {
        add(s_type(2, log_pointer, source, 0), addi(log_pointer, log_pointer, 4));
    }
};

std::string elf_of(std::span<const std::byte> code) {
    constexpr u32 page = 4096;
    const auto size = static_cast<u32>(code.size());
    const struct {
        Elf32_Ehdr header;
        std::array<Elf32_Phdr, 2> segments;
    } start = {{{0x7F, 'E', 'L', 'F', ELFCLASS32, ELFDATA2LSB, EV_CURRENT},
                ET_EXEC,
                EM_RISCV,
                EV_CURRENT,
                code_start,
                sizeof(Elf32_Ehdr),
                0,
                0,
                sizeof(Elf32_Ehdr),
                sizeof(Elf32_Phdr),
                2,
                0,
                0,
                0},
               {{{PT_LOAD, page, code_start, code_start, size, size, PF_R | PF_X, page},
                 {PT_LOAD, 0, data_start, data_start, 0, data_bytes, PF_R | PF_W, page}}}};
    std::string file(as_text(std::as_bytes(std::span(&start, 1))));
    file.resize(page);
    return file.append(as_text(code));
}

void expect_same_as_qemu(LoggingAssembly program) {
    // Linux's write and exit. The console has no system calls, so its run ends at the first.
    for (const auto& [number, value] :
         {std::pair(10U, 1U), {11, data_start}, {12, data_bytes}, {17, 64}})
        program.set(number, value);
    const auto last = static_cast<u32>(code_start + 4 * program.words.size());
    program.add(ecall, addi(10, 0, 0), addi(17, 0, 93), ecall);
    const auto code = std::as_bytes(std::span(program.words));

    const Scratch folder;
    const Path file = folder.write("program", elf_of(code));
    permissions(file, std::filesystem::perms::owner_all);
    const ProcessResult judged = run_process({"qemu-riscv32", "-R", "0x30000000", file},
                                             Deadline::clock::now() + std::chrono::minutes(2));
    ASSERT_TRUE(judged.succeeded()) << judged.output.substr(0, 200);

    std::vector<u32> data(data_bytes / 4);
    cpu::MemoryMap memory;
    memory.map_writable(data_start, std::as_writable_bytes(std::span(data)));
    cpu::Registers registers{};
    const cpu::Stop stop = cpu::run({code, code_start}, code_start, registers, memory, UINT32_MAX);
    ASSERT_EQ(stop.pc, last);
    ASSERT_GT(registers[log_pointer], data_start + 8000) << "results were logged";

    std::vector<u32> expected(data.size());
    ASSERT_EQ(judged.output.size(), data_bytes);
    std::memcpy(expected.data(), judged.output.data(), data_bytes);
    const auto [ours, theirs] = std::ranges::mismatch(data, expected);
    EXPECT_TRUE(ours == data.end())
        << "word " << ours - data.begin() << " is " << *ours << ", not " << *theirs;
}

TEST(Cpu, AgreesWithQemuOnEveryPairOfEdgeValues) {
    LoggingAssembly program;
    for (const u32 left : edges) {
        program.set(1, left);
        for (const u32 right : edges) {
            program.set(2, right);
            for (const auto& [funct7, funct3] : register_operations) {
                program.add(r_type(funct7, funct3, 3, 1, 2));
                program.log(3);
            }
            for (const u32 funct3 : {0, 2, 3, 4, 6, 7}) {
                program.add(i_type(op_imm, funct3, 3, 1, right));
                program.log(3);
            }
            for (const u32 condition : branch_conditions) {
                program.add(addi(3, 0, 1), b_type(condition, 1, 2, 8), addi(3, 0, 2));
                program.log(3);
            }
        }
        for (u32 amount = 0; amount < 32; ++amount) {
            for (const auto& [kind, funct3] : {std::pair(0U, 1U), {0, 5}, {0x400, 5}}) {
                program.add(i_type(op_imm, funct3, 3, 1, kind | amount));
                program.log(3);
            }
        }
    }
    expect_same_as_qemu(program);
}

// A step is always four instructions, so a jump can land on the start of a later one.
void add_random_step(LoggingAssembly& program, std::mt19937& random) {
    const auto any = [&] { return static_cast<u32>(random()); };
    const u32 rd = any() % log_pointer;
    const u32 rs1 = any() % 32;
    const u32 rs2 = any() % 32;
    const u32 skip = 16 * (1 + any() % (any() % 64 == 0 ? 250 : 3));
    const auto [funct7, funct3] = register_operations[any() % register_operations.size()];
    switch (any() % 18) {
    case 16:
        program.set(cpu::sp, data_start + 2048);
        program.add(s_type(2, cpu::sp, rs1, any()), s_type(2, cpu::sp, rs2, any()));
        return;
    case 17:
        // The first load may replace the stack pointer, so the second is then from another base.
        program.set(cpu::sp, data_start + 2048);
        program.add(
            i_type(load, 2, rd, cpu::sp, any()),
            i_type(load, 2, rs2 % log_pointer, rd == cpu::sp ? data_pointer : cpu::sp, any()));
        return;
    case 0: program.set(rd, edges[any() % edges.size()]); break;
    case 1: program.set(rd, any()); break;
    case 2: program.add(fence, u_type(any() % 2 == 0 ? lui : auipc, rd, any())); break;
    case 3:
    case 4:
        program.add(
            nop, i_type(load, std::array{0U, 1U, 2U, 4U, 5U}[any() % 5], rd, data_pointer, any()));
        break;
    case 5:
    case 6: program.add(nop, s_type(any() % 3, data_pointer, rs2, any())); break;
    case 7: program.add(b_type(branch_conditions[any() % 6], rs1, rs2, skip), nop); break;
    case 8: program.add(j_type(rd, skip), nop); break;
    case 9:
        // The lowest bit of the target is ignored, and the link may overwrite the base.
        program.add(u_type(auipc, 1 + rs1 % 29, 0),
                    i_type(jalr, 0, rd, 1 + rs1 % 29, 32 + any() % 2));
        break;
    case 10:
    case 11:
        program.add(nop, i_type(op_imm, funct3, rd, rs1,
                                funct3 % 4 != 1 ? any() : (funct7 & 32) << 5 | rs2));
        break;
    default: program.add(nop, r_type(funct7, funct3, rd, rs1, rs2));
    }
    program.log(rd);
}

TEST(Cpu, AgreesWithQemuOnRandomInstructions) {
    for (unsigned seed = 0; seed < 4; ++seed) {
        SCOPED_TRACE(seed);
        std::mt19937 random(seed);
        LoggingAssembly program;
        for (int step = 0; step < 30'000; ++step) add_random_step(program, random);
        program.words.resize(program.words.size() + 1024, nop);
        // Jumps backward: a counted loop, and then a hop over a return trip.
        program.add(addi(1, 0, 9), addi(1, 1, -1));
        program.log(1);
        program.add(b_type(1, 1, 0, -12), j_type(0, 8), j_type(0, 8), j_type(2, -4));
        program.log(2);
        expect_same_as_qemu(program);
    }
}

cpu::Stop run_words(const std::vector<u32>& words, u32 budget = 100) {
    static constexpr std::array<std::byte, 8> constants{};
    cpu::MemoryMap memory;
    memory.map_read_only(data_start, constants);
    cpu::Registers registers{};
    registers[cpu::ra] = cpu::exit_address;
    registers[data_pointer] = data_start;
    return cpu::run({std::as_bytes(std::span(words)), code_start}, code_start, registers, memory,
                    budget);
}

TEST(Cpu, TrapsWhereARealProcessorWould) {
    using cpu::Trap;
    const auto trap_of = [](u32 word) { return run_words({word, ret}).trap; };
    EXPECT_EQ(trap_of(i_type(load, 2, 5, data_pointer, 4)), Trap::none);
    EXPECT_EQ(trap_of(i_type(load, 2, 5, data_pointer, 5)), Trap::bad_read);
    EXPECT_EQ(trap_of(i_type(load, 1, 5, data_pointer, 6)), Trap::none);
    EXPECT_EQ(trap_of(i_type(load, 1, 5, data_pointer, 7)), Trap::bad_read);
    EXPECT_EQ(trap_of(i_type(load, 4, 5, data_pointer, 7)), Trap::none);
    EXPECT_EQ(trap_of(i_type(load, 0, 0, data_pointer, -1)), Trap::bad_read);
    EXPECT_EQ(trap_of(s_type(0, data_pointer, 0, 0)), Trap::bad_write);
    EXPECT_EQ(trap_of(i_type(load, 2, 5, cpu::sp, 0)), Trap::bad_read);
    EXPECT_EQ(run_words({addi(cpu::sp, data_pointer, 0), s_type(2, cpu::sp, 0, 0)}).trap,
              Trap::bad_write);
    EXPECT_EQ(trap_of(j_type(0, 2)), Trap::bad_jump);
    EXPECT_EQ(trap_of(j_type(0, 8)), Trap::bad_jump);
    EXPECT_EQ(trap_of(ebreak), Trap::breakpoint);
    EXPECT_EQ(trap_of(ecall), Trap::environment_call);
    // A compressed NOP, a CSR read, an atomic add, a float add, RV64's LD and a shift by 32.
    for (const u32 word : {0U, UINT32_MAX, 0x0001U, 0xC000'2573U, 0x00B5'202FU, 0x00B5'7553U,
                           0x0005'3503U, 0x0205'1513U})
        EXPECT_EQ(trap_of(word), Trap::illegal_instruction) << word;
    EXPECT_EQ(run_words({nop}).trap, Trap::illegal_instruction);
}

TEST(Cpu, ARunReturnsOnlyIfItsBudgetCoversEveryInstruction) {
    // One to start, two for each of 10 laps, and the return.
    const std::vector loop = {addi(5, 0, 10), addi(5, 5, -1), b_type(1, 5, 0, -4), ret};
    EXPECT_EQ(run_words(loop, 22).trap, cpu::Trap::none);
    EXPECT_EQ(run_words(loop, 21).trap, cpu::Trap::out_of_budget);
}

}  // namespace
}  // namespace sixty::test::rv32
