#include "sixty/tools/system/unfinished_files.hpp"

#include <array>
#include <atomic>

#include <unistd.h>

namespace sixty {
namespace {

// There is a slot for each of the 256 threads that --threads allows, and some to spare.
constinit std::array<std::atomic<const char*>, 320> unfinished_paths{};

void exchange_first(const char* old_path, const char* new_path) {
    for (std::atomic<const char*>& slot : unfinished_paths) {
        if (const char* expected = old_path; slot.compare_exchange_strong(expected, new_path))
            return;
    }
}

}  // namespace

UnfinishedFile::UnfinishedFile(std::filesystem::path path) : path_(std::move(path)) {
    exchange_first(nullptr, path_.c_str());
}

UnfinishedFile::~UnfinishedFile() {
    unlink(path_.c_str());
    exchange_first(path_.c_str(), nullptr);
}

void UnfinishedFile::remove_all() {
    for (const std::atomic<const char*>& slot : unfinished_paths) {
        if (const char* const path = slot) unlink(path);
    }
}

}  // namespace sixty
