#pragma once

#include "sixty/core/console/program.hpp"

namespace sixty::web {

// The one program that a runtime plays. The build writes the file that defines this.
const Program& program();

}  // namespace sixty::web
