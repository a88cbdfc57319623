#include "sixty/tools/formats/battery.hpp"

#include "sixty/core/base/hash.hpp"
#include "sixty/tools/formats/error.hpp"

namespace sixty {
namespace {

constexpr std::string_view signature = "SIXTYSAV";
constexpr std::string_view version("\1\0\0\0", 4);

std::string format_battery(std::string_view kept) {
    std::string contents = fmt::format("{}{}{}", signature, version, kept);
    const u64 checksum = hash_bytes(std::as_bytes(std::span(contents)));
    return contents.append(as_text(std::as_bytes(std::span(&checksum, 1))));
}

}  // namespace

std::vector<std::byte> read_battery(const Path& path) {
    const std::string contents = read_file(path, usize{1} << 20);
    const usize header = signature.size() + version.size();
    if (contents.size() >= header + sizeof(u64) && contents.starts_with(signature)) {
        if (contents.substr(signature.size(), version.size()) != version) {
            throw Error(path, "was saved by a newer Sixty. Update Sixty to use it");
        }
        const std::string kept = contents.substr(header, contents.size() - header - sizeof(u64));
        if (format_battery(kept) == contents) return to_bytes(kept);
    }
    throw Error(path,
                "is damaged, or is not a battery save. Restore it, or delete it to start afresh");
}

void write_battery(const Path& path, std::span<const std::byte> kept) {
    write_file(path, format_battery(as_text(kept)));
}

}  // namespace sixty
