// Checks the symbols of a game's object files, before they are linked.
#pragma once

#include "sixty/tools/compiler/object_builder.hpp"

namespace sixty::compiler {

// Throws an Error that names each variable and each function with floating point in it. The CPU
// has no memory for variables outside RAM, and no floating-point instructions.
void refuse_variables_and_floats(const std::vector<ObjectFile>& objects);

// Returns the mangled name of the game's Program.
std::string find_program_symbol(const Job& job, const std::vector<ObjectFile>& objects);

}  // namespace sixty::compiler
