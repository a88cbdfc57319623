// A program image, run on the console's CPU. Loading it calls `describe`, to learn its tables.
#pragma once

#include <variant>

#include "sixty/core/console/loaded_program.hpp"

namespace sixty {

struct BadProgram {
    std::string cause;
    bool is_newer = false;  // True if the image needs a later version of the binary interface.
};

std::variant<SharedProgram, BadProgram> load_compiled(std::span<const std::byte> image);

// Returns whether the code has an ECALL, as it does if it logs. The image must be a trusted one.
bool calls_console(std::span<const std::byte> image);

}  // namespace sixty
