// The `sixty` command line. Each function returns the exit status.
#pragma once

#include "sixty/core/console/program.hpp"

namespace sixty {
class Catalog;
}

namespace sixty::cli {

// With programs that exist only as built-in code, and that cartridges can only name.
int run(int argc, const char* const* argv, Programs programs);

// With one program, and the image that was compiled from the same source for the console's CPU.
int run(int argc, const char* const* argv, const Program& program, std::string_view image);

int run(int argc, const char* const* argv, const Catalog& catalog);

}  // namespace sixty::cli
