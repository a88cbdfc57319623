// Songs and effects as the console plays them: the cartridge's sound section. The packer performs
// each track and stores the registers of every frame, so the sound at any moment is a look-up.
#pragma once

#include <tuple>

#include "sixty/core/audio/voice.hpp"
#include "sixty/core/base/table.hpp"

namespace sixty {

// One note or rest. Notes that sound alike share their voices.
struct Phrase {
    u32 start = 0;
    TableRange voices;  // One for each frame. The last lasts until the next phrase.
};

struct TrackRecord {
    std::array<TableRange, channel_count> phrases{};   // In time order.
    std::array<u32, channel_count> sounding_frames{};  // Each channel is silent from here on.
    u32 frames = 0;
    u32 loop_frames = 0;  // The length of the end that repeats. With 0, silence follows.
};

// What a song or effect number plays.
struct Cue {
    u16 track = 0;  // From 1. With 0 it is silent.
    u16 priority = 0;
};

template <template <class> class Table>
struct ScoreTables {
    Table<Cue> songs;  // The program's songs, then one for each level.
    Table<Cue> effects;
    Table<TrackRecord> tracks;
    Table<Phrase> phrases;
    Table<Voice> voices;

    // The order in the image. New tables go at the end.
    auto in_order() { return std::tie(songs, effects, tracks, phrases, voices); }
};

using Score = ScoreTables<View>;

}  // namespace sixty
