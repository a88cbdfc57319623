// Locates the user's settings, saves and cache by the XDG conventions. These functions create no
// folders, and return an empty path if neither the XDG variable nor HOME is set.
#pragma once

#include "sixty/tools/system/files.hpp"

namespace sixty {

Path settings_path();
Path saves_folder();
Path cache_folder();

}  // namespace sixty
