#include "sixty/tools/formats/saves.hpp"

#include <cstring>

#include "sixty/tools/formats/movie_file.hpp"
#include "sixty/tools/system/error.hpp"

namespace sixty {
namespace {

struct FileFormat {
    std::string_view signature;
    std::string_view description;

    static constexpr std::string_view version{"\1\0\0\0", 4};

    std::string seal(std::string_view contents) const {
        std::string sealed = fmt::format("{}{}{}", signature, version, contents);
        const u64 checksum = hash_bytes(std::as_bytes(std::span(sealed)));
        return sealed.append(as_text(std::as_bytes(std::span(&checksum, 1))));
    }

    std::string open(const Path& path, usize least_size) const {
        const std::string sealed = read_file(path, max_movie_bytes);
        const usize header = signature.size() + version.size();
        if (sealed.size() >= header + sizeof(u64) && sealed.starts_with(signature)) {
            if (sealed.substr(signature.size(), version.size()) != version)
                throw Error(path, "was saved by a newer Sixty. Update Sixty to use it");
            std::string contents = sealed.substr(header, sealed.size() - header - sizeof(u64));
            if (contents.size() >= least_size && seal(contents) == sealed) return contents;
        }
        throw DamagedSave(path,
                          "is damaged, or is not a {}. Restore it, or delete it to start afresh",
                          description);
    }
};

constexpr FileFormat battery_format{"SIXTYSAV", "battery save"};
constexpr FileFormat state_format{"SIXTYSTA", "save state"};

}  // namespace

std::vector<std::byte> read_battery(const Path& path) {
    return to_bytes(battery_format.open(path, 0));
}

void write_battery(const Path& path, std::span<const std::byte> kept) {
    write_file(path, battery_format.seal(as_text(kept)));
}

SavedState read_state(const Path& path) {
    const std::string contents = state_format.open(path, sizeof(State));
    SavedState saved{{}, parse_fm2(std::string_view(contents).substr(sizeof(State)), path)};
    std::memcpy(&saved.state, contents.data(), sizeof(State));
    return saved;
}

void write_state(const Path& path, const SavedState& saved) {
    write_file(path,
               state_format.seal(std::string(as_text(std::as_bytes(std::span(&saved.state, 1)))) +
                                 format_movie("state.fm2", saved.movie)));
}

}  // namespace sixty
