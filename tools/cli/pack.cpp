#include "sixty/tools/cli/commands.hpp"

namespace sixty::cli {

Status pack(const PackOptions& options, const Shelf& shelf) {
    write_file(options.output, as_text(shelf.pack_folder(options.folder)));
    return Status::fine;
}

}  // namespace sixty::cli
