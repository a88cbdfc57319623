#include "sixty/tools/compiler/object_builder.hpp"

#include <deque>
#include <map>

#include "sixty/tools/compiler/sandbox.hpp"
#include "sixty/tools/compiler/toolchain.hpp"
#include "sixty/tools/system/text.hpp"
#include "sixty/tools/system/thread_pool.hpp"

namespace sixty::compiler {
namespace {

// Returns the files in a rule for make, as clang writes one: `target: one\ file two`.
std::vector<Path> parse_make_rule(std::string_view rule) {
    std::vector<Path> files;
    std::string name;
    for (usize index = rule.find(':') + 1; index < rule.size(); ++index) {
        const std::string_view pair = rule.substr(index, 2);
        if (pair == "\\ " || pair == "\\#" || pair == "$$") {
            name += rule[++index];
        } else if (pair != "\\\n" && pair != "\\\r" && pair.find_first_of(" \r\n") != 0) {
            name += pair[0];
        } else if (!name.empty()) {
            files.push_back(Path(std::exchange(name, {})).lexically_normal());
        }
    }
    return files;
}

// One run of the compiler.
struct Compilation {
    Compilation(ObjectFile& to_make, const Cache& cache)
        : object(to_make), output(cache.working_file(".o")), rule(cache.working_file(".d")) {}

    ObjectFile& object;
    UnfinishedFile output;
    UnfinishedFile rule;
    bool uses_precompiled_kit = false;
    ProcessResult result{};
};

class ObjectBuilder {
public:
    ObjectBuilder(const Job& job, const Options& options, const Cache& cache, const Sdk& sdk)
        : job_(job), options_(options), cache_(cache), sdk_(sdk) {}

    std::vector<ObjectFile> build(Deadline deadline, std::vector<std::string>& warnings) {
        std::vector<ObjectFile> objects;
        for (const Path& source : job_.sources) objects.push_back({source});
        for (const Path& source : sdk_.sources()) objects.push_back({source, {}, {}, true});
        std::vector<ObjectFile*> missing;
        for (ObjectFile& object : objects) {
            if (!find_in_cache(object)) missing.push_back(&object);
        }
        if (!missing.empty()) compile_all(missing, deadline, warnings);
        return objects;
    }

private:
    // Names are taken from the root, so that a folder can be moved or copied and stay cached.
    std::string name_of(const Path& file) const {
        return file.lexically_relative(job_.folder.real_root());
    }

    // Each file is read once, so every key sees the same contents.
    const std::string& contents(const Path& file) {
        if (!contents_.contains(file)) contents_[file] = job_.folder.read(file);
        return contents_[file];
    }

    CacheKey source_key(const ObjectFile& object) {
        CacheKey key;
        key.add(sdk_.folder().filename().string());
        if (object.from_sdk)
            return key.add(object.source.lexically_relative(sdk_.folder()).string());
        key.add(job_.folder.allows_outside() ? "anywhere" : "own folder");
        for (const Path& folder : job_.include_folders) key.add(name_of(folder));
        for (const std::string& definition : job_.definitions) key.add(definition);
        return key.add(name_of(object.source)).add(contents(object.source));
    }

    Path list_file(const ObjectFile& object) {
        return cache_.file(source_key(object).hash(), ".inputs");
    }

    Path object_file(const ObjectFile& object) {
        CacheKey key = source_key(object);
        for (const Path& input : object.inputs) key.add(name_of(input)).add(contents(input));
        return cache_.file(key.hash(), ".o");
    }

    bool find_in_cache(ObjectFile& object) {
        if (!object.from_sdk) {
            if (!Cache::holds(list_file(object))) return false;
            const std::string list = read_file(list_file(object));
            for (Lines lines(list); const auto name = lines.next();) {
                object.inputs.push_back((job_.folder.real_root() / *name).lexically_normal());
                if (!exists(object.inputs.back())) return false;
            }
        }
        object.file = object_file(object);
        return Cache::holds(object.file);
    }

    Command base_command() const {
        Command command = Sdk::flags();
        command.insert(command.begin(), compiler_program);
        const auto add = [&](const auto&... words) { (command.emplace_back(words), ...); };
        // -fintegrated-cc1 keeps the compiler in one process, which a time limit can then stop.
        // -ffile-prefix-map keeps this machine's paths out of the program.
        add("-fintegrated-cc1", "-fno-crash-diagnostics",
            "-ffile-prefix-map=" + sdk_.folder().string() + "/=", "-fdebug-compilation-dir=.");
        for (const Path& folder : trusted_folders_) add("-isystem", folder);
        return command;
    }

    // Most of the time that a small file takes to compile goes on the kit's headers, so they are
    // precompiled for any file that includes them all, by itself or through the game's own headers.
    bool includes_whole_kit(const ObjectFile& object) {
        if (object.from_sdk || !job_.definitions.empty()) return false;
        constexpr std::string_view directive = "#include \"";
        std::vector<Path> files{object.source};
        for (usize next = 0; next < files.size(); ++next) {
            for (Lines lines(contents(files[next])); auto line = lines.next();) {
                if (!line->starts_with(directive)) continue;
                line->remove_prefix(directive.size());
                const std::string_view name = line->substr(0, line->find('"'));
                if (name == "sixty/core/kit/kit.hpp") return true;
                const Path header = (files[next].parent_path() / name).lexically_normal();
                if (is_own_file(header) && std::ranges::count(files, header) == 0)
                    files.push_back(header);
            }
        }
        return false;
    }

    bool is_own_file(const Path& file) const {
        std::error_code missing;
        return is_regular_file(file, missing) &&
               is_inside(canonical(file), job_.folder.real_root());
    }

    void precompile_kit(const Toolchain& toolchain, Deadline deadline) {
        // It goes in the SDK's folder, since the sandbox lets the compiler read that.
        precompiled_kit_ =
            sdk_.folder() /
            fmt::format("{:016x}.pch",
                        CacheKey().add(toolchain.stamp).add(sdk_.folder().string()).hash());
        if (exists(precompiled_kit_)) return;
        const UnfinishedFile output(cache_.working_file(".pch"));
        Command command = base_command();
        command.insert(command.end(), {"-fpch-instantiate-templates", "-o", output.path(), "-x",
                                       "c++-header", sdk_.header_to_precompile()});
        check_step(run_process(command, deadline), job_, options_);
        rename(output.path(), precompiled_kit_);
    }

    Command command_for(const Compilation& compilation, const Path& overlay) const {
        Command command = base_command();
        const auto add = [&](const auto&... words) { (command.emplace_back(words), ...); };
        add("-ffile-prefix-map=" + (job_.folder.real_root() / "").string() + "=");
        // Under the overlay, clang would take the precompiled headers for other files than its own.
        if (compilation.uses_precompiled_kit)
            add("-include-pch", precompiled_kit_, "-Xclang", "-fno-validate-pch");
        if (!compilation.object.from_sdk) {
            // As system folders they are searched last, but their headers are still the user's.
            for (const Path& folder : job_.include_folders) add("-idirafter", folder);
            for (const std::string& definition : job_.definitions) add("-D" + definition);
            // Assembly has directives of its own for including a file, which the overlay misses.
            if (!job_.folder.allows_outside()) add("-ivfsoverlay", overlay, "-fno-gnu-inline-asm");
        }
        add("-MD", "-MT", "object", "-MF", compilation.rule.path(), "-o", compilation.output.path(),
            "-x", "c++", "-c", compilation.object.source);
        return command;
    }

    // A failed compiler does not say what it included, but a watcher must notice the fix.
    void observe_headers() const {
        for (const Path& file : job_.folder.list_tree(job_.folder.real_root())) {
            if (const std::string kind = extension_of(file);
                kind.starts_with(".h") ? kind != ".html" : kind == ".inc" || kind == ".inl")
                job_.folder.observe(file);
        }
    }

    void compile_all(const std::vector<ObjectFile*>& objects, Deadline deadline,
                     std::vector<std::string>& warnings) {
        const Toolchain toolchain = Toolchain::find(job_.place);
        cache_.prune();
        sdk_.unpack(cache_);
        trusted_folders_ = sdk_.include_folders();
        for (const Path& folder : toolchain.header_folders) trusted_folders_.push_back(folder);
        observe_headers();
        const UnfinishedFile overlay(cache_.working_file(".yaml"));
        if (!job_.folder.allows_outside())
            GrowingFile(overlay.path()).append(format_overlay(job_.folder, trusted_folders_));

        started_ = std::filesystem::file_time_type::clock::now();
        std::deque<Compilation> compilations;
        for (ObjectFile* const object : objects)
            compilations.emplace_back(*object, cache_).uses_precompiled_kit =
                includes_whole_kit(*object);
        if (std::ranges::any_of(compilations, &Compilation::uses_precompiled_kit))
            precompile_kit(toolchain, deadline);
        ThreadPool(threads_or_cores(0)).run(compilations.size(), [&](usize index) {
            Compilation& compilation = compilations[index];
            compilation.result = run_process(command_for(compilation, overlay.path()), deadline);
        });

        // What did compile is kept before any failure is reported, so the next try is shorter.
        for (const Compilation& compilation : compilations) collect(compilation);
        for (const Compilation& compilation : compilations) {
            check_step(compilation.result, job_, options_);
            if (!compilation.result.output.empty()) warnings.push_back(compilation.result.output);
        }
    }

    bool is_trusted(const Path& file) const {
        return std::ranges::any_of(trusted_folders_,
                                   [&](const Path& folder) { return is_inside(file, folder); });
    }

    // Returns whether the contents that make up the object's key are surely those that were
    // compiled.
    bool has_reliable_key(const ObjectFile& object) {
        const auto now = std::filesystem::file_time_type::clock::now();
        return std::ranges::none_of(object.inputs, [&](const Path& input) {
            const auto written = last_write_time(input);
            const bool saved_meanwhile = written >= started_ && written <= now;
            // The compiler does not list the files that assembly includes.
            const bool has_assembly = job_.folder.allows_outside() &&
                                      (contents(input).find(".incbin") != std::string::npos ||
                                       contents(input).find(".include") != std::string::npos);
            return saved_meanwhile || has_assembly || read_file(input) != contents(input);
        });
    }

    void collect(const Compilation& compilation) {
        ObjectFile& object = compilation.object;
        if (!compilation.result.succeeded()) return;
        object.inputs = parse_make_rule(read_file(compilation.rule.path()));
        std::erase_if(object.inputs, [&](const Path& file) { return is_trusted(file); });
        object.file = has_reliable_key(object) ? object_file(object) : cache_.working_file(".o");
        rename(compilation.output.path(), object.file);
        if (object.from_sdk) return;
        std::string list;
        for (const Path& input : object.inputs) list += name_of(input) + '\n';
        write_file(list_file(object), list);
    }

    const Job& job_;
    const Options& options_;
    const Cache& cache_;
    const Sdk& sdk_;
    std::map<Path, std::string> contents_;
    std::vector<Path> trusted_folders_;
    Path precompiled_kit_;
    std::filesystem::file_time_type started_;
};

}  // namespace

std::vector<ObjectFile> build_objects(const Job& job, const Options& options, const Cache& cache,
                                      const Sdk& sdk, Deadline deadline,
                                      std::vector<std::string>& warnings) {
    return ObjectBuilder(job, options, cache, sdk).build(deadline, warnings);
}

void check_step(const ProcessResult& result, const Job& job, const Options& options) {
    if (result.succeeded()) return;
    if (result.ending == ProcessResult::Ending::out_of_time) {
        throw Error(job.place,
                    "took more than the limit of {} seconds to compile. Look for a template or a "
                    "constant that never ends, or try again on a less busy machine",
                    options.time_limit.count());
    }
    const auto mentions = [&](std::string_view text) {
        return result.output.find(text) != std::string::npos;
    };
    const bool may_be_sandboxed =
        !job.folder.allows_outside() &&
        (mentions("file not found") || mentions("inline assembly is disabled"));
    throw QuotingError(result.output,
                       fmt::format("{}: does not compile{}", job.place,
                                   may_be_sandboxed ? ". Files outside the cartridge's folder, and "
                                                      "assembly, need --allow-outside"
                                                    : ""));
}

}  // namespace sixty::compiler
