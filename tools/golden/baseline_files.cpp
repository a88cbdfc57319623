#include "sixty/tools/golden/baseline_files.hpp"

#include "sixty/tools/formats/png.hpp"
#include "sixty/tools/formats/wav.hpp"
#include "sixty/tools/golden/ram_text.hpp"
#include "sixty/tools/system/error.hpp"
#include "sixty/tools/system/text.hpp"

namespace sixty::golden {
namespace {

bool has_generated_name(const Path& file) {
    const Path folder = file.parent_path();
    const std::string name = file.stem();
    std::vector<usize> numbers;
    for (usize at = 0; (at = name.find_first_of("0123456789", at)) != std::string::npos;) {
        const usize end = std::min(name.find('-', at), name.size());
        numbers.push_back(parse_number<usize>(name.substr(at, end - at)).value_or(0));
        at = end;
    }
    if (numbers.empty()) return false;
    const std::vector<std::string> endings =
        folder.filename() == failure_folder_name
            ? std::vector<std::string>{"-expected", "-actual", "-difference"}
            : std::vector<std::string>{""};
    return std::ranges::any_of(endings, [&](const std::string& ending) {
        return file == frame_file(folder, numbers.front(), ending + file.extension().string()) ||
               file == sound_file(folder, {numbers.front(), numbers.back()}, ending);
    });
}

// Returns whether the file's contents are as Sixty writes them. A file that an editor has saved
// again has different bytes.
bool has_generated_bytes(const Path& file) {
    try {
        if (file.extension() == ".png") return encode_png(read_png(file)) == read_file(file);
        if (file.extension() == ".txt") return is_only_ram_text(read_file(file));
        read_wav(file);
        return true;
    } catch (const Error&) {
        return false;
    }
}

}  // namespace

Path frame_file(const Path& folder, usize frame, std::string_view ending) {
    return folder / fmt::format("frame-{:06}{}", frame, ending);
}

Path sound_file(const Path& folder, Span span, std::string_view ending) {
    return frame_file(folder, span.first, fmt::format("-to-{:06}{}.wav", span.last, ending));
}

std::vector<Path> remove_generated_files(const Path& folder, const std::set<Path>& kept) {
    std::vector<Path> removed;
    for (const char* extension : {".png", ".txt", ".wav"}) {
        for (const Path& file : list_files(folder, extension)) {
            if (kept.contains(file) || !has_generated_name(file) || !has_generated_bytes(file))
                continue;
            remove(file);
            removed.push_back(file);
        }
    }
    return removed;
}

}  // namespace sixty::golden
