// The entry point of the lab's user interface, which runs the window's event loop on a Workbench.
#pragma once

#include "sixty/platform/sdl/settings.hpp"
#include "sixty/tools/lab/model/workbench.hpp"

namespace sixty::lab {

// Returns when the designer quits.
void open_window(Workbench& bench, const GameLoader& loader, const sdl::Settings& settings);

}  // namespace sixty::lab
