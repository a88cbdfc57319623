#include "sixty/tools/loader/save_files.hpp"

#include "sixty/platform/host/save_owners.hpp"
#include "sixty/tools/system/error.hpp"
#include "sixty/tools/system/folder_lock.hpp"

namespace sixty {
namespace {

void make_saves_folder(const Path& folder) {
    if (folder.empty()) throw Error("there is no folder for saves. Set HOME or XDG_DATA_HOME");
    std::error_code failure;
    create_directories(folder, failure);
    if (failure) {
        throw Error(
            folder,
            "cannot be made, to hold saves: {}. Mend that, or set XDG_DATA_HOME to another folder",
            failure.message());
    }
}

Path state_file(const Path& stem, int slot) {
    return fmt::format("{}-{}.state", stem.string(), slot);
}

}  // namespace

SaveFiles::SaveFiles(const Cartridge& cartridge, const std::string& location, const Path& folder)
    : first_stem_(folder / save_name(cartridge)), stem_(first_stem_) {
    make_saves_folder(folder);
    const FolderLock lock(folder);
    for (int number = 1;; stem_ = fmt::format("{}.{}", first_stem_.string(), ++number)) {
        const Path list = stem_.string() + ".owners";
        const std::string owners = exists(list) ? read_file(list) : "";
        const std::optional<std::string> claimed = claim_save(owners, cartridge, location);
        if (!claimed) continue;
        // A save with no .owners file is from release 1.0.0, and several games may share it. A
        // .shared copy is kept so that each of them can start from it.
        const Path shared = first_stem_.string() + ".shared";
        if (owners.empty() && number == 1 && exists(battery()) && !exists(shared))
            write_file(shared, read_file(battery()));
        if (owners.empty() && !exists(battery()) && exists(shared))
            write_file(battery(), read_file(shared));
        if (*claimed != owners) write_file(list, *claimed);
        return;
    }
}

Path SaveFiles::state(int slot) const {
    return state_file(stem_, slot);
}

Path SaveFiles::state_to_load(int slot) const {
    return exists(state(slot)) ? state(slot) : state_file(first_stem_, slot);
}

}  // namespace sixty
