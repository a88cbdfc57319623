// Compiles a game's C++ rules into a program image for the console's CPU, with clang and lld.
#pragma once

#include <chrono>

#include "sixty/tools/system/error.hpp"
#include "sixty/tools/system/source_folder.hpp"

namespace sixty::compiler {

struct Options {
    Path cache{};  // If empty, the user's own cache.
    std::chrono::seconds time_limit{60};
};

struct Job {
    std::string place;  // What an error about the whole job should name.
    // Unless this allows files outside itself, the sources can neither include one nor use
    // assembly, which could do the same.
    SourceFolder folder;
    std::vector<Path> sources;
    // The Program's name in C++. If there is none of that name, any one `program` will do.
    std::string symbol;
    std::vector<Path> include_folders{};
    std::vector<std::string> definitions{};
};

struct Compiled {
    std::vector<std::byte> image;
    std::vector<Path> inputs;           // The user's files that went into it.
    std::vector<std::string> warnings;  // As the compiler wrote them.
};

// `code` is a C++ file, or a folder whose C++ files are all compiled.
std::vector<Path> find_sources(const Path& code, const SourceFolder& folder);

// If the compiler or the linker objects, this throws a QuotingError with its words.
Compiled compile(Job job, const Options& options = {});

}  // namespace sixty::compiler
