// Makes processes take turns at reading and then rewriting a folder's files.
#pragma once

#include "sixty/tools/system/files.hpp"

namespace sixty {

class FolderLock {
public:
    // It waits for a second at most, and then goes on without the lock. The holder may have been
    // suspended, and a game must not freeze for that.
    explicit FolderLock(const Path& folder);
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock();

private:
    int descriptor_;
};

}  // namespace sixty
