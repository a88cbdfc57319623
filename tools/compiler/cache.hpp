// The folder that keeps compiled files between runs. A file's name is a hash of all that went into
// it, so nothing in it is ever out of date, and any of it may be deleted at any time.
#pragma once

#include "sixty/core/base/integers.hpp"
#include "sixty/tools/system/files.hpp"

namespace sixty::compiler {

// Returns the user's cache folder or, if that cannot be written to, a private temporary folder.
Path default_cache_folder();

// Gathers the parts of a name in the cache.
class CacheKey {
public:
    CacheKey& add(std::string_view part);
    u64 hash() const { return hash_; }

private:
    u64 hash_ = 0;
};

class Cache {
public:
    explicit Cache(Path folder) : folder_(std::move(folder)) {}

    Path file(u64 hash, std::string_view extension) const;
    // Returns whether the file is there, and marks it as just used so that `prune` keeps it.
    static bool holds(const Path& file);
    // Returns a name for a file that is being made, which no other thread or process will use.
    Path working_file(std::string_view extension) const;

    // Deletes what has not been used for 30 days, and then the oldest files past 256 MiB.
    void prune() const;

private:
    Path folder_;
};

}  // namespace sixty::compiler
