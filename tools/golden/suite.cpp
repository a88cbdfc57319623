#include "sixty/tools/golden/suite.hpp"

#include <chrono>

#include <fmt/format.h>

#include "sixty/core/console/console.hpp"
#include "sixty/tools/compiler/fault_error.hpp"
#include "sixty/tools/formats/toml.hpp"
#include "sixty/tools/system/error.hpp"
#include "sixty/tools/system/file_claims.hpp"
#include "sixty/tools/system/thread_pool.hpp"

namespace sixty::golden {
namespace {

Result run_one(const Path& folder, const GameLoader& loader, bool updating) {
    const auto started = std::chrono::steady_clock::now();
    Result result;
    try {
        result = (updating ? update : check)(read_case(folder), loader);
    } catch (const FileClash&) {
        throw;
    } catch (const std::bad_alloc&) {
        result.error = ErrorText::of(
            Error(folder, "needs more memory than there is. Free some, or check less sound"));
    } catch (const FaultError& fault) {
        result.findings = {fault.what()};
        result.general_findings = 1;
    } catch (const std::exception& error) {
        result.error = ErrorText::of(error);
    }
    result.folder = folder;
    result.seconds =
        std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count();
    return result;
}

// On Windows, no relative path leads to another drive.
std::string path_from(const Path& folder, const Path& file) {
    const Path real = weakly_canonical(absolute(file));
    const Path steps = real.lexically_relative(weakly_canonical(absolute(folder)));
    return steps.empty() ? real.string() : "./" + steps.string();
}

}  // namespace

std::vector<Result> run_suite(const std::vector<Path>& folders, const GameLoader& loader,
                              bool updating, int threads) {
    std::vector<Result> results(folders.size());
    ThreadPool(threads).run(folders.size(), [&](usize index) {
        results[index] = run_one(folders[index], loader, updating);
    });
    return results;
}

void make_case(const Path& folder, const std::string& cart, const Movie& movie,
               std::vector<usize> frames, const GameLoader& loader) {
    for (const char* name : {"case.toml", "movie.fm2"}) {
        if (exists(folder / name))
            throw Error(folder / name, "already exists. Give a new folder for the case");
    }
    const Game game = loader.open(cart);
    const Boot boot = boot_for(game, movie, {}, folder);
    const usize length = movie.log.size();
    if (frames.empty()) frames = {length / 4, length / 2, length * 3 / 4, length};
    if (std::ranges::max(frames) > length)
        throw Error(folder, "the movie has only {} frames. Check earlier ones", length);

    Console console(game, boot);
    for (const LoggedFrame& frame : movie.log) console.step(frame.input);
    throw_if_fault(game.program(), console.fault());
    create_directories(folder);
    // The "./" keeps a folder from being taken for a bundled name.
    const std::string named = loader.is_bundled(cart) ? cart : path_from(folder, cart);
    write_movie(folder / "movie.fm2", movie);
    write_file(folder / "case.toml",
               fmt::format("cart = {}\nframes = [{}]\noutcome = \"{}\"\n", toml_string(named),
                           fmt::join(frames, ", "), outcome_names[index_of(console.outcome())]));
}

}  // namespace sixty::golden
