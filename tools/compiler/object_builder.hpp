// Compiles source files to object files, through the cache. Beside each source's objects the cache
// keeps the list of files that it included, so an unchanged source needs no compiler at all.
#pragma once

#include "sixty/tools/compiler/compiler.hpp"
#include "sixty/tools/compiler/sdk.hpp"

namespace sixty::compiler {

struct ObjectFile {
    Path source;
    std::vector<Path> inputs{};  // The source and the user's files that it includes.
    Path file{};                 // In the cache.
    bool from_sdk = false;
};

// The job's paths must be absolute. The job's own objects come first, and then the SDK's.
std::vector<ObjectFile> build_objects(const Job& job, const Options& options, const Cache& cache,
                                      const Sdk& sdk, Deadline deadline,
                                      std::vector<std::string>& warnings);

// Throws unless the compiler or the linker succeeded.
void check_step(const ProcessResult& result, const Job& job, const Options& options);

}  // namespace sixty::compiler
