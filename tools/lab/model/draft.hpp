// A Draft is everything that the lab can undo or save: the piano roll and the tuning edits. It is
// written to an autosave file, so that it survives a crash.
#pragma once

#include "sixty/tools/lab/model/roll.hpp"
#include "sixty/tools/lab/model/tuner.hpp"

namespace sixty::lab {

struct Draft {
    Roll roll;
    Edits edits{};

    friend bool operator==(const Draft&, const Draft&) = default;
};

// The autosave file is a movie whose comment lines hold the tuning edits.
void write_draft(const Path& file, const Draft& draft, Movie facts);
Draft read_draft(const Path& file);

}  // namespace sixty::lab
