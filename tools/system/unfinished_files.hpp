// Registers each temporary file that is being written, so that a signal handler can remove it.
#pragma once

#include <filesystem>

namespace sixty {

class UnfinishedFile {
public:
    explicit UnfinishedFile(std::filesystem::path path);
    UnfinishedFile(const UnfinishedFile&) = delete;
    UnfinishedFile& operator=(const UnfinishedFile&) = delete;
    // Removes the file, if it is still there.
    ~UnfinishedFile();

    const std::filesystem::path& path() const { return path_; }

    // Removes every registered file. It is safe in a signal handler, but the process must then
    // exit.
    static void remove_all();

private:
    std::filesystem::path path_;
};

}  // namespace sixty
