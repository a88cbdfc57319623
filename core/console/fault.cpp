#include "sixty/core/console/fault.hpp"

#include "sixty/core/base/strings.hpp"
#include "sixty/core/console/hook_limits.hpp"
#include "sixty/core/console/ram.hpp"
#include "sixty/core/cpu/memory_map.hpp"

namespace sixty {
namespace {

std::string hex_address(u32 address) {
    return "0x" + hex_digits(address, 8, LetterCase::upper);
}

// Says why the program could not use that address.
std::string_view explain_address(const Fault& fault) {
    const bool writing = fault.kind == Fault::Kind::bad_write;
    switch (cpu::MemoryMap::region_start(fault.address)) {
    case abi::program_start: return writing ? "among its own constants" : "past its own constants";
    case abi::art_start:
    case abi::sound_start:
        if (fault.hook != Hook::draw) return "in the art or sound, which only draw can see";
        [[fallthrough]];
    case abi::rules_start:
        return writing ? "in the cartridge, which is read-only" : "past the cartridge's tables";
    case abi::argument_start:
        return writing ? "in its argument, which is read-only" : "past the end of its argument";
    case abi::ram_start:
        return fault.address - abi::ram_start <= ram_size - 4
                   ? "in RAM, which this hook cannot change"
                   : "past the end of RAM";
    case abi::result_start: return "past the room for its result";
    case abi::stack_start: return "past the top of the stack";
    default: return fault.address < 0x1'0000 ? "through a null pointer" : "where there is nothing";
    }
}

std::string explain_cause(const Fault& fault) {
    const HookLimits& limits = facts_of(fault.hook).limits;
    const std::string address = hex_address(fault.address);
    switch (fault.kind) {
    case Fault::Kind::illegal_instruction: return "met an illegal instruction";
    case Fault::Kind::aborted: return "aborted, as a failed assertion does";
    case Fault::Kind::bad_jump: return "jumped to " + address + ", which is not an instruction";
    case Fault::Kind::bad_read:
    case Fault::Kind::bad_write:
        return (fault.kind == Fault::Kind::bad_read ? "read " : "wrote to ") + address + ", " +
               std::string(explain_address(fault));
    case Fault::Kind::stack_overflow:
        return "overflowed its stack of " + std::to_string(abi::stack_bytes >> 10) + " KiB";
    case Fault::Kind::out_of_scratch:
        return "needed more than its " + std::to_string(limits.scratch_bytes >> 10) +
               " KiB of scratch memory";
    case Fault::Kind::out_of_budget:
        return "ran past its budget of " + std::to_string(limits.instructions) +
               " instructions, as an endless loop does";
    case Fault::Kind::bad_result: return "gave a result that the console cannot use";
    }
    return {};
}

}  // namespace

std::string explain(const Fault& fault) {
    const HookFacts& hook = facts_of(fault.hook);
    std::string text = "the program stopped";
    if (hook.has_ram) text += " on frame " + std::to_string(fault.frame);
    text += ": " + std::string(hook.name) + ' ' + explain_cause(fault);
    if (fault.kind != Fault::Kind::bad_result) text += " (pc " + hex_address(fault.pc) + ')';
    return text;
}

}  // namespace sixty
