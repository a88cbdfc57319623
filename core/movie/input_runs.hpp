// Run-length encoding of input, for the branches that are stored in a movie's comments. A run such
// as `30*81` is a count of frames and a hex number: pad 1 in the low byte, then pad 2, reset and
// power.
#pragma once

#include <string>
#include <vector>

#include "sixty/core/base/table.hpp"
#include "sixty/core/console/pad.hpp"

namespace sixty {

std::vector<std::string> format_input_runs(View<Input> inputs);

// Appends a line's frames to `inputs`, and subtracts their count from `room`. Returns false if the
// line is malformed or has more than `room` frames.
bool parse_input_runs(std::string_view line, std::vector<Input>& inputs, usize& room);

}  // namespace sixty
