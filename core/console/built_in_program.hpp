// A Program that the host's own compiler built. Each hook is a plain function call.
#pragma once

#include "sixty/core/console/loaded_program.hpp"

namespace sixty {

// `image_hash` is the hash of the program image compiled from the same source, or 0 if there is
// none.
SharedProgram load_built_in(const Program& program, u64 image_hash);

}  // namespace sixty
