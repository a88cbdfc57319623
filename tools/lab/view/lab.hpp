// The lab's window.
#pragma once

#include "sixty/platform/sdl/settings.hpp"
#include "sixty/tools/lab/model/workbench.hpp"

namespace sixty::lab {

// Returns when the designer quits.
void open_window(Workbench& bench, const GameLoader& loader, const sdl::Settings& settings);

}  // namespace sixty::lab
