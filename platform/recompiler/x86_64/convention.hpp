// What generated code and the C++ that calls it agree on.
#pragma once

#include "sixty/core/cpu/interpreter.hpp"

namespace sixty::recompiler {

// Generated code reads this when it is entered, and has brought it up to date when it returns.
struct Context {
    cpu::Registers registers;
    // On the way in, `target` is the address of an entry. On the way out, there are two cases:
    // - The instruction at `index` has jumped to `target`, which is not an entry.
    // - `target` is `no_jump`, and the instruction at `index` has not been run. The rest of its
    //   block has been charged to the budget all the same.
    u32 target = 0;
    u32 index = 0;
    i64 budget = 0;
    const cpu::MemoryMap::Tables* memory = nullptr;
    // Generated code sets this itself, to bound how much of the host's stack it uses.
    const void* stack_limit = nullptr;
};

// No jump has an odd target.
inline constexpr u32 no_jump = 1;

using EntryFunction = void (*)(Context*);

}  // namespace sixty::recompiler
