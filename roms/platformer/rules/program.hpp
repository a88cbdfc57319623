#pragma once

#include "sixty/core/console/program.hpp"

namespace sixty::platformer {

extern const Program program;

}  // namespace sixty::platformer
