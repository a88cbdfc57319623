#include "sixty/tools/formats/zip.hpp"

#include <memory>

#include <zip.h>

#include "sixty/tools/system/error.hpp"

namespace sixty {
namespace {

using ZipSource = std::unique_ptr<zip_source_t, void (*)(zip_source_t*)>;
using ZipArchive = std::unique_ptr<zip_t, void (*)(zip_t*)>;

// The archive takes a reference of its own to the source.
ZipArchive open_archive(const ZipSource& source, int flags) {
    ZipArchive archive(source ? zip_open_from_source(source.get(), flags, nullptr) : nullptr,
                       zip_discard);
    if (archive) zip_source_keep(source.get());
    return archive;
}

}  // namespace

ZipMembers unzip(std::string_view archive, const std::set<std::string>& stems, std::size_t limit,
                 const std::string& name) {
    const ZipSource source(zip_source_buffer_create(archive.data(), archive.size(), 0, nullptr),
                           zip_source_free);
    const ZipArchive opened = open_archive(source, ZIP_RDONLY);
    const auto damaged = [&] {
        return Error(name, "is a damaged or locked zip file. Copy it again");
    };
    if (!opened) throw damaged();

    ZipMembers members;
    std::map<std::string, zip_stat_t> wanted;
    std::size_t room = limit;
    for (zip_int64_t index = 0; index < zip_get_num_entries(opened.get(), 0); ++index) {
        zip_stat_t entry;
        if (zip_stat_index(opened.get(), index, 0, &entry) != 0) throw damaged();
        const std::string full_name = entry.name;
        const std::string stem = full_name.substr(0, full_name.rfind('.'));
        if (!stems.contains(stem) || wanted.contains(stem)) continue;
        if (entry.size > room)
            throw Error(name, "unzips to more than the limit of {} MiB. Shorten it", limit >> 20);
        room -= entry.size;
        wanted[stem] = entry;
    }
    for (const auto& [stem, entry] : wanted) {
        const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
            zip_fopen_index(opened.get(), entry.index, 0), zip_fclose);
        // Asking for one byte more reaches the end, where the checksum is tested.
        std::string contents(entry.size + 1, '\0');
        if (!file || zip_fread(file.get(), contents.data(), contents.size()) !=
                         static_cast<zip_int64_t>(entry.size))
            throw damaged();
        contents.pop_back();
        members[stem] = std::move(contents);
    }
    return members;
}

std::string zip(const ZipMembers& members) {
    const auto check = [](bool fine) {
        if (!fine) throw Error("there is not enough memory to make a zip file");
    };
    const ZipSource source(zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    ZipArchive archive = open_archive(source, ZIP_TRUNCATE);
    check(archive != nullptr);
    for (const auto& [name, contents] : members) {
        constexpr zip_uint16_t first_of_january_1980 = 1 << 5 | 1;
        const zip_int64_t index =
            zip_file_add(archive.get(), name.c_str(),
                         zip_source_buffer(archive.get(), contents.data(), contents.size(), 0), 0);
        check(index >= 0 &&
              zip_file_set_dostime(archive.get(), index, 0, first_of_january_1980, 0) == 0);
    }
    zip_stat_t result;
    check(zip_close(archive.release()) == 0 && zip_source_stat(source.get(), &result) == 0 &&
          zip_source_open(source.get()) == 0);
    std::string bytes(result.size, '\0');
    check(zip_source_read(source.get(), bytes.data(), bytes.size()) == std::ssize(bytes));
    zip_source_close(source.get());
    return bytes;
}

}  // namespace sixty
