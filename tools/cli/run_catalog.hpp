// The command line as Sixty's own executables start it. This is apart from cli.hpp because that
// header is installed, and Catalog is not.
#pragma once

#include "sixty/core/console/catalog.hpp"

namespace sixty::cli {

// Returns the exit status.
int run(int argc, const char* const* argv, const Catalog& catalog);

}  // namespace sixty::cli
