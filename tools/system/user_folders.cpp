#include "sixty/tools/system/user_folders.hpp"

#include <cstdlib>

namespace sixty {
namespace {

Path user_folder(const char* variable, const char* under_home) {
    const char* const chosen = std::getenv(variable);
    if (chosen != nullptr && *chosen != '\0') return Path(chosen) / "sixty";
    const char* const home = std::getenv("HOME");
    return home == nullptr ? Path() : Path(home) / under_home / "sixty";
}

}  // namespace

Path settings_path() {
    const Path folder = user_folder("XDG_CONFIG_HOME", ".config");
    return folder.empty() ? folder : folder / "settings.toml";
}

Path saves_folder() {
    return user_folder("XDG_DATA_HOME", ".local/share");
}

Path cache_folder() {
    return user_folder("XDG_CACHE_HOME", ".cache");
}

}  // namespace sixty
