#pragma once

#include "sixty/core/console/program.hpp"

namespace sixty::maze {

extern const Program program;

}  // namespace sixty::maze
