#include "sixty/tools/golden/case.hpp"

#include "sixty/tools/formats/error.hpp"
#include "sixty/tools/formats/toml.hpp"

namespace sixty::golden {

std::vector<Path> find_cases(const Path& root) {
    if (!is_directory(root)) throw Error(root, "is not a folder. Give a folder of golden cases");
    std::vector<Path> folders;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(root)) {
        if (entry.path().filename() == "case.toml") folders.push_back(entry.path().parent_path());
    }
    if (folders.empty())
        throw Error(root, "holds no golden cases. A case is a folder with a case.toml");
    std::ranges::sort(folders);
    return folders;
}

Case read_case(const Path& folder) {
    Case golden;
    golden.folder = folder;
    const TomlValue root = TomlValue::read(golden.manifest());
    root.allow_only({"cart", "movie", "level", "jump", "frames"});
    golden.cart = root["cart"].text();
    golden.movie = root.find("movie") ? root["movie"].path() : folder / "movie.fm2";
    if (const auto level = root.find("level")) golden.start.level = level->whole(1, max_levels);
    if (const auto jump = root.find("jump")) golden.start.jump = jump->text();
    for (const TomlValue& frame : root["frames"].list())
        golden.frames.insert(frame.whole(0, max_movie_frames));
    if (golden.frames.empty())
        throw Error(root["frames"].place(), "is empty. List the frames to check");
    return golden;
}

}  // namespace sixty::golden
