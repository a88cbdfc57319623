// The entry point of sixty.exe, and of each game that is exported from it.
#include "sixty/roms/programs.hpp"
#include "sixty/tools/cli/run_catalog.hpp"
#include "sixty/tools/system/error.hpp"
#include "sixty/tools/system/user_folders.hpp"
#include "sixty/tools/system/windows/console.hpp"

using namespace sixty;

namespace {

int run(const std::vector<std::string>& arguments) {
    std::vector<const char*> words;
    for (const std::string& argument : arguments) words.push_back(argument.c_str());
    return cli::run(static_cast<int>(words.size()), words.data(), bundled_catalog());
}

// A game has no console, so its messages go to a log, which is shown if the game cannot start.
int run_exported_game(std::vector<std::string> arguments) {
    constexpr int bad_input = 2;
    const Path self = program_path();
    const Path log = saves_folder() / (self.stem().string() + ".log");
    win32::send_output_to(log);
    arguments.insert(arguments.begin() + 1, {"play", self, "--standalone"});
    const int status = run(arguments);
    if (status != bad_input) return status;
    try {
        win32::show_error_box(self.stem(), read_file(log));
    } catch (const Error& error) {
        win32::show_error_box(
            self.stem(),
            fmt::format("The game had to stop, and its log is lost.\n{}", error.what()));
    }
    return status;
}

}  // namespace

int main() {
    if (win32::is_windowed_program()) return run_exported_game(win32::arguments());
    win32::use_utf8_output();
    return run(win32::arguments());
}
