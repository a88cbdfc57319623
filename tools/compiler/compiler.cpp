#include "sixty/tools/compiler/compiler.hpp"

#include "sixty/core/base/hash.hpp"
#include "sixty/core/console/abi.hpp"
#include "sixty/tools/compiler/elf.hpp"
#include "sixty/tools/compiler/symbol_checks.hpp"
#include "sixty/tools/compiler/toolchain.hpp"

namespace sixty::compiler {
namespace {

constexpr usize most_sources = 256;

bool is_cpp_file(const Path& file) {
    const std::string extension = extension_of(file);
    return extension == ".cpp" || extension == ".cc" || extension == ".cxx";
}

Error too_large(const Job& job) {
    return {job.place,
            "compiles to more than the limit of {} MiB. Make its constant tables smaller",
            abi::max_program_bytes >> 20};
}

// read_file would refuse such a file too, but by its name in the cache, which means nothing to the
// user.
void refuse_unreadably_large(const Path& output, const Job& job) {
    if (file_size(output) > max_source_bytes) throw too_large(job);
}

// The linked file is kept under the hash of its image too, where a fault's report can find it.
std::string link(const Job& job, const std::vector<ObjectFile>& objects, const Options& options,
                 const Cache& cache, const Sdk& sdk, Deadline deadline) {
    for (const ObjectFile& object : objects) refuse_unreadably_large(object.file, job);
    refuse_variables_and_floats(objects);
    const std::string symbol = find_program_symbol(job, objects);
    if (!is_installed(linker_program)) throw MissingToolchain(job.place, linker_program);
    sdk.unpack(cache);

    const UnfinishedFile linked(cache.working_file(".elf"));
    // An object file can ask for libraries by their paths, unless the linker is told to ignore it.
    Command command = {linker_program,
                       "--no-dependent-libraries",
                       "--gc-sections",
                       "--threads=1",
                       "--script=" + sdk.linker_script().string(),
                       "--defsym=sixty_program=" + symbol,
                       "-o",
                       linked.path()};
    for (const ObjectFile& object : objects) command.push_back(object.file);
    check_step(run_process(command, deadline), job, options);

    refuse_unreadably_large(linked.path(), job);
    std::string image(read_elf_section(read_file(linked.path()), ".image"));
    if (image.size() > abi::max_program_bytes) throw too_large(job);
    rename(linked.path(), cache.file(hash_bytes(std::as_bytes(std::span(image))), ".elf"));
    return image;
}

}  // namespace

std::vector<Path> find_sources(const Path& code, const SourceFolder& folder) {
    if (!is_directory(code)) return {code};
    std::vector<Path> sources = folder.list_tree(code);
    std::erase_if(sources, [](const Path& file) { return !is_cpp_file(file); });
    if (sources.empty() || sources.size() > most_sources) {
        throw Error(code, "has {} .cpp files, but rules must have from 1 to {}", sources.size(),
                    most_sources);
    }
    return sources;
}

Compiled compile(Job job, const Options& options) {
    const Deadline deadline = Deadline::clock::now() + options.time_limit;
    // The compiler must see each file under the same name as the sandbox lists it by.
    const Path given_root = absolute(job.folder.root() / ".").lexically_normal();
    for (std::vector<Path>* const paths : {&job.sources, &job.include_folders}) {
        for (Path& path : *paths) {
            const Path given = absolute(path).lexically_normal();
            path = is_inside(given, given_root)
                       ? (job.folder.real_root() / given.lexically_relative(given_root))
                             .lexically_normal()
                       : given;
        }
    }

    const Cache cache(options.cache.empty() ? default_cache_folder() : absolute(options.cache));
    const Sdk sdk(cache);
    Compiled compiled;
    const std::vector<ObjectFile> objects =
        build_objects(job, options, cache, sdk, deadline, compiled.warnings);
    CacheKey key;
    key.add(job.symbol);
    for (const ObjectFile& object : objects) {
        key.add(object.file.filename().string());
        compiled.inputs.insert(compiled.inputs.end(), object.inputs.begin(), object.inputs.end());
    }
    const Path image_file = cache.file(key.hash(), ".prg");
    if (Cache::holds(image_file)) {
        compiled.image = to_bytes(read_file(image_file));
        // This keeps the linked file, which a fault's report needs, from being pruned.
        Cache::holds(cache.file(hash_bytes(compiled.image), ".elf"));
    } else {
        compiled.image = to_bytes(link(job, objects, options, cache, sdk, deadline));
        write_file(image_file, as_text(compiled.image));
    }
    return compiled;
}

}  // namespace sixty::compiler
