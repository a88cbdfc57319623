// The maze game's Program: the tables and functions through which the console runs it.
#pragma once

#include "sixty/core/console/program.hpp"

namespace sixty::maze {

extern const Program program;

}  // namespace sixty::maze
