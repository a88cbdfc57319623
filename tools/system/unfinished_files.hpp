// The temporary files being written, kept where a signal handler can clear them away.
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

    // Safe in a signal handler, after which the program must end.
    static void remove_all();

private:
    std::filesystem::path path_;
};

}  // namespace sixty
