// The names of a case's baselines, and of the evidence in its failure folder.
#pragma once

#include "sixty/tools/golden/case.hpp"

namespace sixty::golden {

// Such as `frame-000120.png`, where the ending is ".png".
Path frame_file(const Path& folder, usize frame, std::string_view ending);
// Such as `frame-000001-to-000060-actual.wav`, where the ending is "-actual".
Path sound_file(const Path& folder, Span span, std::string_view ending);

// Removes the baselines or evidence in a folder that are not among `kept`, and returns them. A file
// stays unless both its name and its bytes are just as Sixty writes them.
std::vector<Path> remove_generated_files(const Path& folder, const std::set<Path>& kept);

}  // namespace sixty::golden
