// The files that one command reads and writes. No output may be one of its inputs, or another of
// its outputs. Outputs are claimed before any work is done, so a clash harms nothing.
#pragma once

#include <map>
#include <mutex>
#include <set>
#include <stdexcept>

#include "sixty/tools/system/files.hpp"

namespace sixty {

// It is not an Error, so it ends the command even where Errors are gathered and the work goes on.
class FileClash : public std::runtime_error {
    using std::runtime_error::runtime_error;
};

// Any thread may use it. Each function throws FileClash.
class FileClaims {
public:
    void add_input(const Path& path);

    enum class Overlap : char { refused, allowed };
    // An overlap with an input is for a file that the user has asked outright to have rewritten.
    void add_output(const Path& path, Overlap overlap = Overlap::refused);

private:
    std::mutex mutex_;
    std::set<Path> inputs_;
    std::map<Path, Overlap> outputs_;
};

}  // namespace sixty
