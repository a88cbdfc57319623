// Checks the symbols of a game's object files, before they are linked.
#pragma once

#include "sixty/tools/compiler/object_builder.hpp"

namespace sixty::compiler {

// Throws an Error that names each variable and each function with floating point in it. The CPU
// has no memory for the one, and no instructions for the other.
void refuse_variables_and_floats(const std::vector<ObjectFile>& objects);

// The mangled name of the game's Program.
std::string find_program_symbol(const Job& job, const std::vector<ObjectFile>& objects);

}  // namespace sixty::compiler
