// A program image, run on the console's CPU. Loading it calls `describe`, to learn its tables.
#pragma once

#include <variant>

#include "sixty/core/console/loaded_program.hpp"

namespace sixty {

namespace cpu {
struct Code;
class NativeCode;
}  // namespace cpu

// Translates code for the host's processor, or returns null if it cannot.
using Recompiler = std::unique_ptr<cpu::NativeCode> (*)(const cpu::Code&);

struct BadProgram {
    std::string cause;
    bool is_newer = false;  // True if the image needs a later version of the binary interface.
};

// The program is interpreted unless the recompiler translates it.
std::variant<SharedProgram, BadProgram> load_compiled(std::span<const std::byte> image,
                                                      Recompiler recompiler = nullptr);

// Returns whether the code has an ECALL, as it does if it logs. The image must be a trusted one.
bool calls_console(std::span<const std::byte> image);

}  // namespace sixty
