// Writes the x86-64 code for an instruction that computes a register from others.
#pragma once

#include "sixty/platform/recompiler/x86_64/assembler.hpp"

namespace sixty::recompiler {

// Only a division touches a register other than rax, rcx and its result: it overwrites rdx. Its
// divisor must be neither 0 nor -1.
void emit_arithmetic(Assembler& x86, const cpu::Instruction& instruction);

}  // namespace sixty::recompiler
