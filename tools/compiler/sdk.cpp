#include "sixty/tools/compiler/sdk.hpp"

#include "sixty/tools/system/error.hpp"
#include "sixty/tools/system/text.hpp"

namespace sixty::compiler {
namespace {

constexpr std::string_view kit_folder = "sixty/core/kit/";

u64 hash_of_sdk() {
    CacheKey key;
    for (const auto& [name, contents] : sdk_files()) key.add(name).add(contents);
    return key.hash();
}

// The kit compiles several times faster as one file.
std::string joined_kit() {
    std::string text;
    for (const auto& [name, contents] : sdk_files()) {
        if (name.starts_with(kit_folder) && name.ends_with(".cpp"))
            text += fmt::format("#include \"{}\"\n", name);
    }
    return text;
}

// This avoids write_file, which waits for the disk and would be slow for so many files.
void put_file(const Path& file, std::string_view contents) {
    create_directories(file.parent_path());
    GrowingFile(file).append(contents);
}

}  // namespace

Sdk::Sdk(const Cache& cache) : folder_(cache.file(hash_of_sdk(), ".sdk")) {}

void Sdk::unpack(const Cache& cache) const {
    if (Cache::holds(folder_)) return;
    const Path working = cache.working_file(".sdk");
    for (const auto& [name, contents] : sdk_files()) put_file(working / name, contents);
    put_file(working / "kit.cpp", joined_kit());
    put_file(working / header_to_precompile().filename(), "#include \"sixty/core/kit/kit.hpp\"\n");
    // If another process got there first, its copy is as good.
    std::error_code taken;
    rename(working, folder_, taken);
    remove_all(working, taken);
}

Command Sdk::flags() {
    Command words;
    for (Lines lines(sdk_files().at("sixty/tools/sdk/compile_flags.txt"));
         const auto line = lines.next();)
        words.emplace_back(*line);
    return words;
}

std::vector<Path> Sdk::include_folders() const {
    return {folder_ / "sixty/tools/sdk/include", folder_};
}

std::vector<Path> Sdk::sources() const {
    std::vector<Path> files = {folder_ / "kit.cpp"};
    for (const auto& [name, contents] : sdk_files()) {
        if (name.ends_with(".cpp") && !name.starts_with(kit_folder))
            files.push_back(folder_ / name);
    }
    return files;
}

}  // namespace sixty::compiler
