#include "sixty/core/console/compiled/call.hpp"

#include "sixty/core/base/strings.hpp"

namespace sixty {
namespace {

// The registers after the hook's number hold the sizes of the regions that vary.
constexpr usize rules_size_register = cpu::a0 + 1;
constexpr usize art_size_register = cpu::a0 + 2;
constexpr usize sound_size_register = cpu::a0 + 3;
constexpr usize argument_size_register = cpu::a0 + 4;

constexpr usize service_register = cpu::a0 + 7;

}  // namespace

Call::Call(const Executable& executable, Hook hook) : executable_(executable), hook_(hook) {
    const HookLimits& limits = facts_of(hook).limits;
    std::span<std::byte> room = small_room_;
    if (const usize size = limits.scratch_bytes + limits.result_bytes; size > room.size()) {
        large_room_.reset(new std::byte[size]);  // NOLINT(modernize-make-unique): it would clear.
        room = {large_room_.get(), size};
    }
    memory_.map_read_only(abi::program_start, executable.image);
    memory_.map_zeroed(abi::stack_start, stack_);
    // Nearly every call uses this much stack, and clearing it in one go is quicker.
    constexpr u32 usual_stack_bytes = 1536;
    memory_.writable(abi::stack_start + abi::stack_bytes - usual_stack_bytes, usual_stack_bytes);
    memory_.map_zeroed(abi::scratch_start, room.first(limits.scratch_bytes));
    memory_.map_zeroed(abi::result_start, room.last(limits.result_bytes));
    registers_[cpu::ra] = cpu::exit_address;
    registers_[cpu::sp] = abi::stack_start + abi::stack_bytes;
    registers_[cpu::a0] = static_cast<u32>(hook);
}

void Call::show_rules(const Cartridge& cartridge) {
    memory_.map_read_only(abi::rules_start, cartridge.sections().rules);
    registers_[rules_size_register] = static_cast<u32>(cartridge.sections().rules.size());
}

void Call::show_art_and_sound(const Cartridge& cartridge) {
    memory_.map_read_only(abi::art_start, cartridge.sections().art);
    memory_.map_read_only(abi::sound_start, cartridge.sections().sound);
    registers_[art_size_register] = static_cast<u32>(cartridge.sections().art.size());
    registers_[sound_size_register] = static_cast<u32>(cartridge.sections().sound.size());
}

void Call::show_ram(const Ram& ram) {
    memory_.map_read_only(abi::ram_start, ram.bytes);
    frame_ = ram.as<System>().frame;
}

void Call::show_ram(Ram& ram) {
    memory_.map_writable(abi::ram_start, ram.bytes);
    frame_ = ram.as<System>().frame;
}

void Call::show_argument(std::span<const std::byte> bytes) {
    memory_.map_read_only(abi::argument_start, bytes);
    registers_[argument_size_register] = static_cast<u32>(bytes.size());
}

bool Call::serve(cpu::Stop& stop, Monitor* monitor) {
    const u32 address = registers_[cpu::a0];
    const u32 size = std::min(registers_[cpu::a0 + 1], abi::max_log_bytes);
    if (registers_[service_register] != abi::log_service) {
        stop.trap = cpu::Trap::illegal_instruction;
        return false;
    }
    const std::byte* const text = memory_.readable(address, size);
    if (text == nullptr) {
        stop = {cpu::Trap::bad_read, stop.pc, address};
        return false;
    }
    if (monitor != nullptr && monitor->log) monitor->log(frame_, as_text({text, size}));
    return true;
}

cpu::Stop Call::run_from(u32 address, u32 budget) {
    const auto& [image, entry, code, native] = executable_;
    return native ? native->run(code, address, registers_, memory_, budget)
                  : cpu::run(code, address, registers_, memory_, budget);
}

std::optional<Fault> Call::run(Monitor* monitor) {
    const u32 budget = facts_of(hook_).limits.instructions;
    cpu::Stop stop = run_from(executable_.entry, budget);
    while (stop.trap == cpu::Trap::environment_call && serve(stop, monitor))
        stop = run_from(stop.pc + cpu::instruction_bytes, stop.budget_left);
    if (monitor != nullptr) monitor->instructions += budget - stop.budget_left;
    if (stop.trap == cpu::Trap::none) return std::nullopt;
    return Fault{kind_of(stop), hook_, frame_, stop.pc, registers_[cpu::ra], stop.address};
}

Fault::Kind Call::kind_of(const cpu::Stop& stop) const {
    switch (stop.trap) {
    case cpu::Trap::illegal_instruction: return Fault::Kind::illegal_instruction;
    case cpu::Trap::breakpoint: return Fault::Kind::aborted;
    case cpu::Trap::bad_jump: return Fault::Kind::bad_jump;
    case cpu::Trap::out_of_budget: return Fault::Kind::out_of_budget;
    default: break;
    }
    // The stack grows down, into the unused top of the scratch region.
    if (cpu::MemoryMap::region_start(stop.address) == abi::scratch_start) {
        return registers_[cpu::sp] < abi::stack_start ? Fault::Kind::stack_overflow
                                                      : Fault::Kind::out_of_scratch;
    }
    return stop.trap == cpu::Trap::bad_read ? Fault::Kind::bad_read : Fault::Kind::bad_write;
}

std::span<const std::byte> Call::result() {
    const u32 size = registers_[cpu::a0];
    const std::byte* const bytes = memory_.readable(abi::result_start, size);
    return {bytes, bytes == nullptr ? 0 : size};
}

}  // namespace sixty
