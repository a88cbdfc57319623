// The programs and headers on this machine that compile rules for the console's CPU.
#pragma once

#include "sixty/tools/system/error.hpp"
#include "sixty/tools/system/process.hpp"

namespace sixty::compiler {

inline constexpr const char* compiler_program = "clang++";
inline constexpr const char* linker_program = "ld.lld";
inline constexpr std::string_view debian_packages = "clang lld libc++-14-dev libnewlib-dev";

class MissingToolchain : public Error {
public:
    MissingToolchain(const std::string& place, std::string_view missing)
        : Error(place,
                "cannot be compiled, because {} is not installed. On Debian, run `apt-get install "
                "{}`",
                missing, debian_packages) {}
};

struct Toolchain {
    // Throws MissingToolchain, which names `place`.
    static Toolchain find(const std::string& place);
    static bool is_present();

    // The standard headers: libc++'s, the compiler's own and newlib's, in the order of the search.
    std::vector<Path> header_folders;
    // This text changes whenever the compiler or those headers are upgraded.
    std::string stamp;
};

}  // namespace sixty::compiler
