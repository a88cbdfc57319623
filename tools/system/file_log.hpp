// Notes which files and folders this thread reads, and how each looked just before.
#pragma once

#include <algorithm>
#include <filesystem>
#include <map>
#include <utility>

namespace sixty {

class FileLog {
public:
    template <class Work>
    void note_reads_during(Work work) {
        stamps_.clear();
        // A guard, since work that throws has read files too.
        struct Listening {
            ~Listening() { listener() = nullptr; }
        } const listening;
        listener() = this;
        work();
    }

    bool has(const std::filesystem::path& path) const {
        return stamps_.contains(path.lexically_normal());
    }

    // One that was missing counts if it has appeared.
    bool any_changed() const {
        return std::ranges::any_of(
            stamps_, [](const auto& entry) { return stamp_of(entry.first) != entry.second; });
    }

    static void note(const std::filesystem::path& path) {
        if (listener() != nullptr)
            listener()->stamps_.try_emplace(path.lexically_normal(), stamp_of(path));
    }

private:
    using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;

    static Stamp stamp_of(const std::filesystem::path& path) {
        std::error_code missing;
        return {last_write_time(path, missing), file_size(path, missing)};
    }

    static FileLog*& listener() {
        thread_local FileLog* log = nullptr;
        return log;
    }

    std::map<std::filesystem::path, Stamp> stamps_;
};

}  // namespace sixty
