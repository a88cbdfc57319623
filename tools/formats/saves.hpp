// Reads and writes battery saves and save states. Each file is an 8-byte signature, a 32-bit
// version, the contents, and an XXH3-64 checksum of everything before it.
#pragma once

#include "sixty/core/console/console.hpp"
#include "sixty/tools/formats/movie_file.hpp"
#include "sixty/tools/system/error.hpp"
#include "sixty/tools/system/files.hpp"

namespace sixty {

// This is thrown for a corrupt or truncated file, but not for one that is newer or cannot be read.
class DamagedSave : public Error {
    using Error::Error;
};

StoredBattery read_battery(const Path& path);
void write_battery(const Path& path, const StoredBattery& battery);

struct SavedState {
    State state;
    Movie movie;  // The input that led to the state.
};

SavedState read_state(const Path& path);
void write_state(const Path& path, const SavedState& saved);

}  // namespace sixty
