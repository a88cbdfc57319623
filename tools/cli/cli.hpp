// The `sixty` command line. Each function returns the exit status.
#pragma once

#include "sixty/core/console/program.hpp"

namespace sixty::cli {

// This overload takes programs that exist only as built-in (native) code, so a cartridge can name
// one but cannot embed it.
int run(int argc, const char* const* argv, Programs programs);

// This overload takes one program, and the image compiled from its source for the console's CPU.
int run(int argc, const char* const* argv, const Program& program, std::string_view image);

}  // namespace sixty::cli
