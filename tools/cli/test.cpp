#include "sixty/tools/cli/commands.hpp"
#include "sixty/tools/formats/error.hpp"
#include "sixty/tools/golden/runner.hpp"

namespace sixty::cli {
namespace {

Status run_case(const Path& folder, bool update, const Shelf& shelf) {
    const golden::Case golden = golden::read_case(folder);
    if (update) {
        const std::vector<Path> changed = golden::update(golden, shelf);
        fmt::print("{:<8}{}\n", changed.empty() ? "ok" : "updated", folder.string());
        for (const Path& file : changed) fmt::print("        {}\n", file.filename().string());
        return Status::fine;
    }
    const std::vector<std::string> findings = golden::check(golden, shelf);
    fmt::print("{:<8}{}\n", findings.empty() ? "ok" : "FAILED", folder.string());
    for (const std::string& finding : findings) fmt::print("        {}\n", finding);
    if (exists(golden.failure_folder()))
        fmt::print("        see {}\n", golden.failure_folder().string());
    return findings.empty() ? Status::fine : Status::check_failed;
}

}  // namespace

Status test(const TestOptions& options, const Shelf& shelf) {
    const std::vector<Path> folders = golden::find_cases(options.folder);
    Status worst = Status::fine;
    usize passed = 0;
    for (const Path& folder : folders) {
        Status status = Status::bad_input;
        try {
            status = run_case(folder, options.update, shelf);
        } catch (const Error& error) {
            fmt::print("{:<8}{}\n", "ERROR", folder.string());
            tell(error.what());
        }
        if (status == Status::fine) ++passed;
        worst = std::max(worst, status);
    }
    fmt::print("{} passed, {} failed\n", passed, folders.size() - passed);
    return worst;
}

}  // namespace sixty::cli
