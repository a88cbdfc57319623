// Reads just enough of 32-bit ELF to check an object file and to take the image out of a linked
// one.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "sixty/core/base/integers.hpp"

namespace sixty::compiler {

struct Symbol {
    std::string name;  // Mangled.
    bool is_defined = false;
    bool is_global = false;
    bool is_variable = false;  // It is data in a section that can be written.
    // For one that is not defined: a function whose code refers to it.
    std::string used_by{};
};

std::vector<Symbol> read_symbols(std::string_view elf);

// Returns the contents of the section of that name, or nothing.
std::string_view read_elf_section(std::string_view elf, std::string_view name);

// Returns a symbol's name as it is written in C++.
std::string demangle(const std::string& name);

}  // namespace sixty::compiler
