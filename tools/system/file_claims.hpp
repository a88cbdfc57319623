// Tracks the files that one command reads and writes, so that no output replaces an input or
// another output. Outputs are claimed before any work is done, so a clash damages nothing.
#pragma once

#include <map>
#include <mutex>
#include <set>
#include <stdexcept>

#include "sixty/tools/system/files.hpp"

namespace sixty {

// FileClash is not an Error, so it ends the command even in code that collects Errors and
// continues.
class FileClash : public std::runtime_error {
    using std::runtime_error::runtime_error;
};

// FileClaims is thread-safe. Both functions throw FileClash on a conflict.
class FileClaims {
public:
    void add_input(const Path& path);

    enum class Overlap : char { refused, allowed };
    // Overlap::allowed lets the output be an input too, for a file that the user has explicitly
    // asked to rewrite.
    void add_output(const Path& path, Overlap overlap = Overlap::refused);

private:
    std::mutex mutex_;
    std::set<Path> inputs_;
    std::map<Path, Overlap> outputs_;
};

}  // namespace sixty
