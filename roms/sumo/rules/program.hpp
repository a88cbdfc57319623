#pragma once

#include "sixty/core/console/program.hpp"

namespace sixty::sumo {

extern const Program program;

}  // namespace sixty::sumo
