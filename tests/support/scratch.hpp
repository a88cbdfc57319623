// Temporary folders, and running the real executable in them.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "sixty/tools/formats/png.hpp"

namespace sixty::test {

inline Path source_path(const Path& relative) {
    return SIXTY_SOURCE_DIR / relative;
}

struct Finished {
    int status = 0;
    std::string out;
    std::string err;
};

class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    const Path& path() const { return path_; }
    Path operator/(const Path& name) const { return path_ / name; }

    // These make any missing folders, and return the file's path.
    Path write(const Path& name, std::string_view contents) const;
    Path write(const Path& name, const Image& image) const;
    std::string read(const Path& name) const { return read_file(path_ / name); }
    // The text must be there.
    void replace(const Path& name, std::string_view old_text, std::string_view new_text) const;

    // Runs `sixty` in this folder, with no display. The arguments go through a shell.
    Finished sixty(const std::string& arguments) const;

private:
    Path path_;
};

std::string replaced(std::string text, std::string_view old_text, std::string_view new_text);

// TOML text, with another value for the key.
std::string with_value(const std::string& toml, const std::string& key, const std::string& value);

// The message of the Error that `work` throws, or "no error".
std::string error_of(const std::function<void()>& work);

}  // namespace sixty::test
