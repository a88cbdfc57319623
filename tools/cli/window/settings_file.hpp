// The player's settings.toml. docs/playing.md describes it.
#pragma once

#include "sixty/platform/sdl/settings.hpp"
#include "sixty/tools/system/user_folders.hpp"

namespace sixty::cli {

// With no file, the defaults.
sdl::Settings read_settings(const Path& path);

}  // namespace sixty::cli
