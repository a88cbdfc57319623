// The `sixty` command line.
#pragma once

#include "sixty/core/console/program.hpp"

namespace sixty::cli {

// Returns the exit status.
int run(int argc, const char* const* argv, Programs programs);

}  // namespace sixty::cli
