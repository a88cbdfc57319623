#include "sixty/tools/cli/commands.hpp"

namespace sixty::cli {

Status pack(const PackOptions& options, const Context& context) {
    const GameLoader& loader = context.loader;
    const Path folder = options.folder;
    write_file(
        options.output,
        as_text(loader.pack_folder(
            !exists(folder) && loader.is_bundled(folder) ? loader.source_of(folder) : folder)));
    return Status::fine;
}

}  // namespace sixty::cli
