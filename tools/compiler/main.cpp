// The build's own compiler of rules, which makes the images that built-in programs stand in for.
// A game that cannot be compiled for the CPU still builds, with an empty image and a warning.
#include <CLI/CLI.hpp>

#include "sixty/tools/compiler/compiler.hpp"

using namespace sixty;

namespace {

std::string escape_for_make(const Path& path) {
    std::string text;
    for (const char letter : path.string()) {
        if (letter == ' ' || letter == '#') text += '\\';
        if (letter == '$') text += '$';
        text += letter;
    }
    return text;
}

}  // namespace

int main(int argc, char** argv) try {
    compiler::Job job;
    compiler::Options options{.time_limit = std::chrono::minutes(20)};
    Path root;
    Path output;
    CLI::App app("Compiles a game's rules for the console's CPU, as a step of a CMake build");
    app.add_option("SOURCES", job.sources)->required();
    app.add_option("--program", job.symbol)->required();
    app.add_option("--root", root)->required();
    app.add_option("--cache", options.cache)->required();
    app.add_option("-o", output)->required();
    app.add_option("-I", job.include_folders)->allow_extra_args(false);
    app.add_option("-D", job.definitions)->allow_extra_args(false);
    CLI11_PARSE(app, argc, argv);

    job.folder = {root, FileAccess::anywhere};
    job.place = job.symbol;
    compiler::Compiled compiled{{}, job.sources, {}};
    try {
        compiled = compiler::compile(job, options);
    } catch (const Error& error) {
        fmt::print(stderr,
                   "{}\nwarning: so {} is only built in, and its cartridge will not carry it\n",
                   error.what(), job.symbol);
    }
    std::string rule = escape_for_make(output) + ':';
    for (const Path& input : compiled.inputs) rule += ' ' + escape_for_make(input);
    write_file(output.string() + ".d", rule + '\n');
    write_file(output, as_text(compiled.image));
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
