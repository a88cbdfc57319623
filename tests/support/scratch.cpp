#include "sixty/tests/support/scratch.hpp"

#include <cstdlib>

#include <sys/wait.h>

#include "sixty/tools/system/error.hpp"

namespace sixty::test {

// Compiled rules are kept in the build folder, and not in the cache of whoever runs the tests.
[[maybe_unused]] const int cache_is_set =
    setenv("XDG_CACHE_HOME", SIXTY_BINARY_DIR "/test-cache", 1);

Scratch::Scratch() {
    std::string name = std::filesystem::temp_directory_path() / "sixty тест XXXXXX";
    if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make " + name);
    path_ = name;
}

Scratch::~Scratch() {
    std::error_code ignored;
    remove_all(path_, ignored);
}

Path Scratch::write(const Path& name, std::string_view contents) const {
    create_directories((path_ / name).parent_path());
    remove(path_ / name);
    GrowingFile(path_ / name).append(contents);
    return path_ / name;
}

Path Scratch::write(const Path& name, const Image& image) const {
    create_directories((path_ / name).parent_path());
    write_png(path_ / name, image);
    return path_ / name;
}

void Scratch::replace(const Path& name, std::string_view old_text,
                      std::string_view new_text) const {
    write(name, replaced(read(name), old_text, new_text));
}

Finished Scratch::sixty(const std::string& arguments) const {
    const std::string command = fmt::format(
        "cd '{}' && env -u DISPLAY -u WAYLAND_DISPLAY -u SDL_VIDEODRIVER XDG_RUNTIME_DIR=. "
        "XDG_DATA_HOME=. XDG_CONFIG_HOME=. "
        "'{}/sixty' >.out 2>.err {}",
        path_.string(), SIXTY_BINARY_DIR, arguments);
    const int status = std::system(command.c_str());
    return {WEXITSTATUS(status), read(".out"), read(".err")};
}

std::string replaced(std::string text, std::string_view old_text, std::string_view new_text) {
    const usize position = text.find(old_text);
    if (position == std::string::npos)
        throw std::logic_error(fmt::format("no \"{}\" to replace", old_text));
    return text.replace(position, old_text.size(), new_text);
}

std::string with_value(const std::string& toml, const std::string& key, const std::string& value) {
    return replaced(toml, fmt::format("\n{} = ", key), fmt::format("\n{} = {} # ", key, value));
}

std::string error_of(const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        return error.what();
    }
    return "no error";
}

}  // namespace sixty::test
