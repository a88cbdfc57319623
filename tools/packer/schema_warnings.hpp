// Warns an author whose rules and source folder disagree in a way that packs, but would leave
// something blank on the screen.
#pragma once

#include "sixty/tools/formats/toml.hpp"
#include "sixty/tools/packer/packing.hpp"

namespace sixty {

// Call this once the levels are packed.
void warn_of_schema_gaps(Packing& packing, const TomlValue& manifest);

}  // namespace sixty
