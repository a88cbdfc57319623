// A program that breaks one of the console's rules on demand. Pad 1, as a number, says which.
// NOLINTBEGIN(performance-no-int-to-ptr, cppcoreguidelines-pro-type-const-cast)
#include "sixty/core/console/program.hpp"

namespace sixty::faulty {
namespace {

struct Memory {
    System system;
    u32 leftovers;
};

constexpr std::array memory_fields = {
    group(&Memory::system, "", system_fields),
    field(&Memory::leftovers, "leftovers", "Whatever an earlier call left on the stack"),
};

volatile u32& word_at(u32 address) {
    return *reinterpret_cast<volatile u32*>(address);
}

[[gnu::noinline]] void write_to_null() {
    word_at(0) = 1;
}

[[gnu::noinline]] u32 recurse(u32 depth) {
    volatile u32 kept = depth;
    return depth == 0 ? 0 : recurse(depth + 1) + kept;
}

[[gnu::noinline]] void spin(const volatile u32& never) {
    while (never == 0) {
    }
}

void update(const Rules& rules, Ram& ram) {
    auto& memory = ram.as<Memory>();
    constexpr u32 bottom_of_stack = 0x9000'0000;
    memory.leftovers |= word_at(bottom_of_stack);
    word_at(bottom_of_stack) = 1;
    switch (memory.system.held().bits) {
    case 1: write_to_null(); break;
    case 2: const_cast<volatile u32&>(rules.header[0].revision) = 2; break;
    case 3: memory.leftovers = word_at(0x3000'0000); break;
    case 4: memory.leftovers = recurse(1); break;
    case 5: spin(memory.leftovers); break;
    case 6: __builtin_trap();
    case 7: reinterpret_cast<void (*)()> (&memory)(); break;
    case 8: word_at(reinterpret_cast<u32>(&ram + 1)) = 1; break;
    case 9:
        memory.leftovers = ram_hash(std::vector<Ram>(memory.system.frame * 40).back()) % 2;
        break;
    default: break;
    }
}

void draw(const Cartridge& /*cartridge*/, const Ram& ram, Scene& scene) {
    const u8 request = ram.as<System>().held().bits;
    scene.backdrop = 0x21;
    if (request == 10) word_at(reinterpret_cast<u32>(&ram)) = 0;
    if (request == 11) scene.banks = {reinterpret_cast<const PatternBank*>(0x3000'0000), 9999};
}

constexpr std::array solver_inputs = {Pad{0}, Pad{1}};

}  // namespace

extern const Program program;
constexpr Program program = {
    .name = "faulty",
    .ram = memory_fields,
    .update = update,
    .draw = draw,
    .guide = {.inputs = solver_inputs,
              .stand = [](const Rules&, const Survey&, const Ram&) { return Evaluation{}; },
              .liken = [](const Rules&, const Ram&, int, StateKey&) {}},
};

}  // namespace sixty::faulty
// NOLINTEND(performance-no-int-to-ptr, cppcoreguidelines-pro-type-const-cast)
