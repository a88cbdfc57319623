// Reads the name of a way to run a game's rules, for `--cpu` and for Python's `cpu=`.
#pragma once

#include "sixty/core/console/catalog.hpp"

namespace sixty {

// Returns the catalog, set to run programs in the named way. An unknown name throws an Error that
// begins with `place`.
Catalog with_cpu(Catalog catalog, std::string_view name, const std::string& place);

}  // namespace sixty
