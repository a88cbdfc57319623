#include "sixty/tools/cli/commands.hpp"

namespace sixty::cli {

Status pack(const PackOptions& options, const Context& context) {
    const Shelf& shelf = context.shelf;
    const Path folder = options.folder;
    write_file(options.output, as_text(shelf.pack_folder(!exists(folder) && shelf.is_bundled(folder)
                                                             ? shelf.source_of(folder)
                                                             : folder)));
    return Status::fine;
}

}  // namespace sixty::cli
