// Where this user's own files go, by the XDG conventions. None of these makes a folder. Each is
// empty if the environment names no home.
#pragma once

#include "sixty/tools/system/files.hpp"

namespace sixty {

Path settings_path();
Path saves_folder();
Path cache_folder();

}  // namespace sixty
