// What rules are compiled against: Sixty's headers, the kit, and the entry code and runtime in
// tools/sdk. They are built into Sixty, so that they always match it, and unpacked into the cache.
#pragma once

#include "sixty/core/base/embedded_files.hpp"
#include "sixty/tools/compiler/cache.hpp"
#include "sixty/tools/system/process.hpp"

namespace sixty::compiler {

// Returns the SDK's files, by their paths in the source tree. The build generates this function.
const EmbeddedFiles& sdk_files();

class Sdk {
public:
    explicit Sdk(const Cache& cache);

    const Path& folder() const { return folder_; }
    // Writes the files there, unless they are there already.
    void unpack(const Cache& cache) const;

    static Command flags();
    std::vector<Path> include_folders() const;
    // A header that only includes kit.hpp, since `#pragma once` does nothing in the file being
    // compiled.
    Path header_to_precompile() const { return folder_ / "precompiled.hpp"; }
    Path linker_script() const { return folder_ / "sixty/tools/sdk/program.ld"; }
    // The sources that are linked into every program.
    std::vector<Path> sources() const;

private:
    Path folder_;
};

}  // namespace sixty::compiler
