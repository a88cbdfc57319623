#include "sixty/tools/system/file_claims.hpp"

namespace sixty {
namespace {

// Returns a file's canonical path. It returns nothing for a device, a pipe or a folder, since an
// output never replaces one of those.
std::optional<Path> identity_of(const Path& path) {
    std::error_code failure;
    if (path.empty() || (exists(path, failure) && !is_regular_file(path, failure)))
        return std::nullopt;
    const Path real = weakly_canonical(absolute(path, failure), failure);
    return failure ? std::nullopt : std::optional(real);
}

FileClash clash_with_input(const Path& path) {
    return FileClash(
        path.string() +
        ": is read by this command, so an output cannot replace it. Give the output another name");
}

}  // namespace

void FileClaims::add_input(const Path& path) {
    const std::optional<Path> file = identity_of(path);
    if (!file || !exists(*file)) return;
    const std::scoped_lock lock(mutex_);
    const auto output = outputs_.find(*file);
    if (output != outputs_.end() && output->second == Overlap::refused)
        throw clash_with_input(path);
    inputs_.insert(*file);
}

void FileClaims::add_output(const Path& path, Overlap overlap) {
    const std::optional<Path> file = identity_of(path);
    if (!file) return;
    const std::scoped_lock lock(mutex_);
    if (overlap == Overlap::refused && inputs_.contains(*file)) throw clash_with_input(path);
    if (!outputs_.emplace(*file, overlap).second)
        throw FileClash(path.string() + ": is given for two outputs. Give each its own name");
}

}  // namespace sixty
