// A host may translate the CPU's code into its own machine code. `core` cannot, since that needs
// the operating system, so it only says here what such a translation has to do.
#pragma once

#include "sixty/core/cpu/interpreter.hpp"

namespace sixty::cpu {

class NativeCode {
public:
    virtual ~NativeCode() = default;

    // Has exactly the effects and the result of `cpu::run`. `code` is what was translated. Any
    // number of threads may call this at once.
    virtual Stop run(const Code& code, u32 entry, Registers& registers, MemoryMap& memory,
                     u32 budget) const = 0;
};

}  // namespace sixty::cpu
