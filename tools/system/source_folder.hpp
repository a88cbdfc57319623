// The folder that a game's sources are read through. Unless it is told otherwise, it reads only
// plain files that are inside it, wherever links lead. A stranger's sources then cannot pull a
// private file into a cartridge or an error message.
#pragma once

#include <functional>

#include "sixty/tools/system/files.hpp"

namespace sixty {

// Where a source folder's files may be.
enum class FileAccess : char { own_folder, anywhere };

// It is told of each file or folder just before that is read, whether or not it exists.
using ReadObserver = std::function<void(const Path&)>;

class SourceFolder {
public:
    // It reads any file, and tells nobody.
    SourceFolder() : SourceFolder({}, FileAccess::anywhere) {}
    SourceFolder(Path root, FileAccess access, ReadObserver observer = {});

    // As it was given, so that messages name files as the user does. It is empty for ".".
    const Path& root() const { return root_; }
    // Absolute, and with links resolved.
    const Path& real_root() const { return real_root_; }
    bool allows_outside() const { return access_ == FileAccess::anywhere; }

    // Paths are whole ones, and not taken from the root.
    std::string read(const Path& file, std::size_t limit = max_source_bytes) const;
    // The files in a folder that have the extension, by name.
    std::vector<Path> list(const Path& folder, std::string_view extension) const;
    // The files at any depth, by name, apart from hidden ones and those in a CMake build folder.
    std::vector<Path> list_tree(const Path& folder) const;

private:
    // Tells the observer, and throws an Error if the path may not be read.
    void admit(const Path& path) const;

    Path root_;
    Path real_root_;
    FileAccess access_;
    ReadObserver observer_;
};

}  // namespace sixty
