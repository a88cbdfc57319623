// Writes a program's x86-64 code, one instruction after another.
//
// The program's calls and returns become the host's own, so that the host predicts them. A return
// may go anywhere, so the code after each call checks that it was the place meant. To hand over to
// the interpreter, generated code returns with a target that no call expects, which takes it back
// through every call that is open.
#pragma once

#include "sixty/platform/recompiler/x86_64/assembler.hpp"
#include "sixty/platform/recompiler/x86_64/blocks.hpp"

namespace sixty::recompiler {

// The function lives as long as the assembler does.
EntryFunction emit(Assembler& x86, const cpu::Code& code, const Blocks& blocks);

}  // namespace sixty::recompiler
