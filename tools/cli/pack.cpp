#include "sixty/tools/cli/commands.hpp"

namespace sixty::cli {

Status pack(const PackOptions& options, const Shelf& shelf) {
    refuse_other_kind(options.output, cart_file);
    const Path folder = options.folder;
    write_file(options.output, as_text(shelf.pack_folder(!exists(folder) && shelf.is_bundled(folder)
                                                             ? shelf.source_of(folder)
                                                             : folder)));
    return Status::fine;
}

}  // namespace sixty::cli
