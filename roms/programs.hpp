// The bundled programs. Only an executable's entry file includes this.
#pragma once

#include <array>

#include "sixty/core/console/catalog.hpp"
#include "sixty/roms/maze/rules/program.hpp"
#include "sixty/roms/platformer/rules/program.hpp"
#include "sixty/roms/sumo/rules/program.hpp"

namespace sixty {

inline constexpr std::array built_in_programs = {
    &platformer::program,
    &maze::program,
    &sumo::program,
};

// The build defines these two. The first has the images that it compiled from the same sources as
// the built-in programs, and the second has the files in frozen/ and the games that are not built
// in.
const EmbeddedFiles& built_in_images();
const EmbeddedFiles& frozen_images();

inline Catalog bundled_catalog() {
    return Catalog(built_in_programs, built_in_images(), frozen_images());
}

}  // namespace sixty
