#include "sixty/tools/formats/saves.hpp"

#include <cstring>

#include "sixty/tools/formats/movie_file.hpp"
#include "sixty/tools/system/error.hpp"

namespace sixty {
namespace {

template <Plain Value>
std::string_view raw_bytes(const Value& value) {
    return as_text(std::as_bytes(std::span(&value, 1)));
}

struct FileFormat {
    std::string_view signature;
    std::string_view description;
    u32 newest_version;

    struct Opened {
        u32 version = 0;
        std::string contents{};
    };

    std::string seal(std::string_view contents, u32 version) const {
        std::string sealed = fmt::format("{}{}{}", signature, raw_bytes(version), contents);
        return sealed.append(raw_bytes(hash_bytes(text_bytes(sealed))));
    }

    DamagedSave damaged(const Path& path) const {
        return {path, "is damaged, or is not a {}. Restore it, or delete it to start afresh",
                description};
    }

    Opened open(const Path& path) const {
        std::string sealed = read_file(path, max_movie_bytes);
        const usize header = signature.size() + sizeof(u32);
        if (sealed.size() < header + sizeof(u64) || !sealed.starts_with(signature))
            throw damaged(path);
        Opened opened;
        std::memcpy(&opened.version, &sealed[signature.size()], sizeof(u32));
        if (opened.version > newest_version)
            throw Error(path, "was saved by a newer Sixty. Update Sixty to use it");
        // A state holds a whole movie, so it is checked and unwrapped without being copied.
        const usize end = sealed.size() - sizeof(u64);
        const u64 hash = hash_bytes(text_bytes(std::string_view(sealed).substr(0, end)));
        if (!sealed.ends_with(raw_bytes(hash))) throw damaged(path);
        sealed.erase(end).erase(0, header);
        opened.contents = std::move(sealed);
        return opened;
    }
};

constexpr FileFormat battery_format{"SIXTYSAV", "battery save", 2};
constexpr FileFormat state_format{"SIXTYSTA", "save state", 1};

}  // namespace

// Version 1 holds only the bytes. Version 2 adds their named values, and then the count of the
// bytes.
StoredBattery read_battery(const Path& path) {
    const FileFormat::Opened file = battery_format.open(path);
    std::string_view contents = file.contents;
    if (file.version < 2) return {to_bytes(contents)};
    u32 size = 0;
    if (contents.size() < sizeof size) throw battery_format.damaged(path);
    contents.remove_suffix(sizeof size);
    std::memcpy(&size, &file.contents[contents.size()], sizeof size);
    if (size > contents.size()) throw battery_format.damaged(path);
    return {to_bytes(contents.substr(0, size)), std::string(contents.substr(size))};
}

void write_battery(const Path& path, const StoredBattery& battery) {
    write_file(path, battery_format.seal(
                         fmt::format("{}{}{}", as_text(battery.bytes), battery.named_values,
                                     raw_bytes(static_cast<u32>(battery.bytes.size()))),
                         battery_format.newest_version));
}

SavedState read_state(const Path& path) {
    const std::string contents = state_format.open(path).contents;
    if (contents.size() < sizeof(State)) throw state_format.damaged(path);
    SavedState saved{{}, parse_fm2(std::string_view(contents).substr(sizeof(State)), path)};
    std::memcpy(&saved.state, contents.data(), sizeof(State));
    return saved;
}

void write_state(const Path& path, const SavedState& saved) {
    write_file(path, state_format.seal(std::string(raw_bytes(saved.state)) +
                                           format_movie("state.fm2", saved.movie),
                                       state_format.newest_version));
}

}  // namespace sixty
