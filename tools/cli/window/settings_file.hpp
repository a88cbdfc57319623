// Reads the player's settings.toml, which docs/playing.md describes.
#pragma once

#include "sixty/platform/sdl/settings.hpp"
#include "sixty/tools/system/user_folders.hpp"

namespace sixty::cli {

// Returns the default settings if the file does not exist.
sdl::Settings read_settings(const Path& path);

}  // namespace sixty::cli
