// The player's settings.toml. docs/playing.md describes it.
#pragma once

#include "sixty/platform/sdl/settings.hpp"
#include "sixty/tools/system/files.hpp"

namespace sixty::cli {

Path settings_path();
// With no file, the defaults.
sdl::Settings read_settings(const Path& path);

}  // namespace sixty::cli
