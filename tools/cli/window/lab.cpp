#include "sixty/tools/lab/view/lab.hpp"

#include "sixty/tools/cli/commands.hpp"
#include "sixty/tools/cli/window/settings_file.hpp"

namespace sixty::cli {

Status open_lab(const LabOptions& options, const Context& context) {
    const GameLoader& loader = context.loader;
    lab::LaunchOptions launch{options.cart, options.movie, {}, options.start};
    if (exists(launch.movie_file)) {
        launch.movie = read_movie(options.movie);
        introduce_movie(*launch.movie, options.movie, loader.open(options.cart), options.start);
    } else if (!options.movie.empty()) {
        tell(options.movie + ": is a new movie, which saving will make");
    }
    lab::Workbench bench(loader, launch);
    lab::open_window(bench, loader, read_settings(settings_path()));
    return Status::fine;
}

}  // namespace sixty::cli
