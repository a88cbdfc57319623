// Battery saves and save states. Each file is an 8-byte signature, a 32-bit version, its contents,
// and the XXH3-64 of all that.
#pragma once

#include "sixty/core/console/console.hpp"
#include "sixty/tools/formats/movie_file.hpp"
#include "sixty/tools/system/error.hpp"
#include "sixty/tools/system/files.hpp"

namespace sixty {

// Thrown for a file that is not whole, as opposed to one that is newer or cannot be read.
class DamagedSave : public Error {
    using Error::Error;
};

std::vector<std::byte> read_battery(const Path& path);
void write_battery(const Path& path, std::span<const std::byte> kept);

struct SavedState {
    State state;
    Movie movie;  // The run that led to it.
};

SavedState read_state(const Path& path);
void write_state(const Path& path, const SavedState& saved);

}  // namespace sixty
