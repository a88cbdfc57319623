#include "sixty/tools/lab/view/lab.hpp"

#include "sixty/tools/cli/commands.hpp"
#include "sixty/tools/cli/settings_file.hpp"

namespace sixty::cli {

Status open_lab(const LabOptions& options, const Context& context) {
    const Shelf& shelf = context.shelf;
    lab::Opening opening{options.cart, options.movie, {}, options.start};
    if (exists(opening.movie_file)) {
        opening.movie = read_movie(options.movie);
        introduce_movie(*opening.movie, options.movie, shelf.open(options.cart), options.start);
    } else if (!options.movie.empty()) {
        tell(options.movie + ": is a new movie, which saving will make");
    }
    lab::Workbench bench(shelf, opening);
    lab::open_window(bench, shelf, read_settings(settings_path()));
    return Status::fine;
}

}  // namespace sixty::cli
