// A list of the files and folders that were read, with the time and size that each had just before.
#pragma once

#include <algorithm>
#include <filesystem>
#include <map>
#include <utility>

namespace sixty {

class FileLog {
public:
    void note(const std::filesystem::path& path) {
        stamps_.try_emplace(path.lexically_normal(), stamp_of(path));
    }

    bool has(const std::filesystem::path& path) const {
        return stamps_.contains(path.lexically_normal());
    }

    // One that was missing counts if it has appeared.
    bool any_changed() const {
        return std::ranges::any_of(
            stamps_, [](const auto& entry) { return stamp_of(entry.first) != entry.second; });
    }

private:
    using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;

    static Stamp stamp_of(const std::filesystem::path& path) {
        std::error_code missing;
        return {last_write_time(path, missing), file_size(path, missing)};
    }

    std::map<std::filesystem::path, Stamp> stamps_;
};

}  // namespace sixty
