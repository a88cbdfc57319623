// The built-in programs. Only an executable's entry file includes this.
#pragma once

#include <array>

#include "sixty/roms/maze/rules/program.hpp"
#include "sixty/roms/platformer/rules/program.hpp"
#include "sixty/roms/sumo/rules/program.hpp"

namespace sixty {

inline constexpr std::array built_in_programs = {
    &platformer::program,
    &maze::program,
    &sumo::program,
};

}  // namespace sixty
