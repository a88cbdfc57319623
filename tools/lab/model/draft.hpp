// All the work that can be undone or saved, and the side file that keeps it through a crash.
#pragma once

#include "sixty/tools/lab/model/roll.hpp"
#include "sixty/tools/lab/model/tuner.hpp"

namespace sixty::lab {

struct Draft {
    Roll roll;
    Edits edits{};

    friend bool operator==(const Draft&, const Draft&) = default;
};

// The side file is a movie, with the edits among its comments.
void write_draft(const Path& file, const Draft& draft, Movie facts);
Draft read_draft(const Path& file);

}  // namespace sixty::lab
