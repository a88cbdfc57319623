// Names and removes a case's generated files: its baselines, and the files in its failure folder.
#pragma once

#include "sixty/tools/golden/case.hpp"

namespace sixty::golden {

// Returns a name such as `frame-000120.png`, where `ending` is ".png".
Path frame_file(const Path& folder, usize frame, std::string_view ending);
// Returns a name such as `frame-000001-to-000060-actual.wav`, where `ending` is "-actual".
Path sound_file(const Path& folder, Span span, std::string_view ending);

// Removes the generated files in a folder that are not in `kept`, and returns their paths. A file
// counts as generated only if both its name and its contents are as Sixty writes them.
std::vector<Path> remove_generated_files(const Path& folder, const std::set<Path>& kept);

}  // namespace sixty::golden
