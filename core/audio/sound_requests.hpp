// The interface between a program and the sequencer. A program chooses songs and effects by number,
// and cannot write the sound registers itself.
#pragma once

#include <array>

#include "sixty/core/base/field.hpp"

namespace sixty {

// A program requests sound by writing to this part of RAM. Song and effect numbers count from 1,
// and 0 means none.
struct SoundRequests {
    u32 SIXTY_FIELD(song_start, "The frame on which the song began");
    u16 SIXTY_FIELD(song, "The program's songs from 1, then each level's; 0 for none");
    u8 SIXTY_FIELD(song_paused, "1 while the song waits, silent");
    std::array<u8, 5> SIXTY_FIELD(effects, "The effects asked for on this frame, from 1");

    // The console calls this before each update.
    constexpr void begin_frame() {
        effects = {};
        if (song_paused != 0) ++song_start;
    }
};

}  // namespace sixty
