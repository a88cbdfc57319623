#include "sixty/tools/golden/case.hpp"

#include "sixty/tools/formats/error.hpp"
#include "sixty/tools/formats/toml.hpp"

namespace sixty::golden {
namespace {

constexpr int longest_sound = 600 * frames_per_second;

Span read_span(const TomlValue& source) {
    const std::vector<TomlValue> ends = source.list();
    if (ends.size() != 2)
        throw Error(source.place(), "must list pairs of frames, such as [[1, 60]]");
    const int first = ends[0].whole(1, max_movie_frames);
    return {static_cast<usize>(first),
            static_cast<usize>(ends[1].whole(first, first + longest_sound))};
}

}  // namespace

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
    root.allow_only({"cart", "movie", "level", "jump", "frames", "sound"});
    golden.cart = root["cart"].text();
    golden.movie = root.find("movie") ? root["movie"].path() : folder / "movie.fm2";
    if (const auto level = root.find("level")) golden.start.level = level->whole(1, max_levels);
    if (const auto jump = root.find("jump")) golden.start.jump = jump->text();
    const auto listed = [&](std::string_view key) {
        return root.find(key) ? root[key].list() : std::vector<TomlValue>{};
    };
    for (const TomlValue& frame : listed("frames"))
        golden.frames.insert(frame.whole(0, max_movie_frames));
    for (const TomlValue& span : listed("sound")) golden.sounds.push_back(read_span(span));
    if (golden.frames.empty() && golden.sounds.empty()) {
        throw Error(golden.manifest(),
                    "checks nothing. List some \"frames\", or spans of \"sound\"");
    }
    return golden;
}

}  // namespace sixty::golden
