// The recompiler translates a whole program from RV32IM to x86-64 when it is loaded.
//
// The generated code handles only what goes right. Before anything unusual, such as an access that
// may be stray, a division by zero or the end of the budget, it returns, and the interpreter takes
// over until the next jump. So every fault is the interpreter's own, to the instruction.
//
// `blocks` finds where jumps can land, `emitter` writes the code, and `convention` is what that
// code and its caller agree on. The code's memory is writable until it is finished, and only then
// executable. There is no optimisation across jumps.
#pragma once

#include <memory>

#include "sixty/core/cpu/native_code.hpp"

namespace sixty::recompiler {

// Returns null on another processor, in a build without Xbyak, or if the system will not run
// generated code.
std::unique_ptr<cpu::NativeCode> recompile(const cpu::Code& code);

inline bool is_available() {
    return recompile(cpu::Code({}, 0)) != nullptr;
}

}  // namespace sixty::recompiler
