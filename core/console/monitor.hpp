// A Monitor watches calls into a program, for debugging. It cannot change what they do. Only
// interpreted code reports to it.
#pragma once

#include <functional>
#include <string_view>

#include "sixty/core/base/integers.hpp"

namespace sixty {

struct Monitor {
    // Receives each line that the program logs, with RAM's count of frames. The text is untrusted.
    std::function<void(u32 frame, std::string_view text)> log{};
    // Each call adds the instructions that it used.
    u64 instructions = 0;
};

}  // namespace sixty
