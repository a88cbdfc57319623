// The platformer's Program: the tables and functions through which the console runs it.
#pragma once

#include "sixty/core/console/program.hpp"

namespace sixty::platformer {

extern const Program program;

}  // namespace sixty::platformer
