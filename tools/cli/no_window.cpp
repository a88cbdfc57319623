// Takes the place of the window/ folder in a build that has no SDL, OpenGL or Dear ImGui.
#include "sixty/tools/cli/commands.hpp"

namespace sixty::cli {
namespace {

Error needs_window(const std::string& command) {
    return {command,
            "needs a window, and this Sixty was built without one. On Debian, run `apt-get install "
            "libsdl2-dev libgl-dev libimgui-dev`, then configure with -DSIXTY_WINDOW=ON and build "
            "again"};
}

}  // namespace

Status play(const PlayOptions& /*options*/, const Context& /*context*/) {
    throw needs_window("play");
}

Status open_lab(const LabOptions& /*options*/, const Context& /*context*/) {
    throw needs_window("lab");
}

}  // namespace sixty::cli
