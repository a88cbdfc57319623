// While one lives, its thread may read only plain files inside one folder, wherever links lead.
// A stranger's sources then cannot pull a private file into a cartridge or an error message.
#pragma once

#include <filesystem>

namespace sixty {

class Fence {
public:
    explicit Fence(const std::filesystem::path& folder);
    Fence(const Fence&) = delete;
    Fence& operator=(const Fence&) = delete;
    ~Fence();

    // An Error if a fence stands, and the file is not inside it.
    static void check(const std::filesystem::path& file);

private:
    static const Fence*& standing();

    std::filesystem::path folder_;
};

}  // namespace sixty
