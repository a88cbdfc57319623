// Songs and effects as the console plays them: the cartridge's sound section. The packer performs
// each track and stores the registers of every frame, so the sound at any moment is a look-up.
#pragma once

#include <tuple>

#include "sixty/core/audio/voice.hpp"
#include "sixty/core/base/table.hpp"

namespace sixty {

// A phrase is one note or rest. Notes that sound alike share their Voice records.
struct Phrase {
    u32 start = 0;
    TableRange voices;  // There is one Voice a frame. The last is held until the next phrase.
};

struct TrackRecord {
    std::array<TableRange, channel_count> phrases{};  // In time order.
    // The frame from which each channel is silent.
    std::array<u32, channel_count> sounding_frames{};
    u32 frames = 0;
    u32 loop_frames = 0;  // This many frames at the end repeat. With 0, silence follows the track.
};

// A cue says which track a song or effect number plays.
struct Cue {
    u16 track = 0;  // Tracks count from 1, and 0 means silence.
    u16 priority = 0;
};

template <template <class> class Table>
struct ScoreTables {
    Table<Cue> songs;  // The program's songs, then one for each level.
    Table<Cue> effects;
    Table<TrackRecord> tracks;
    Table<Phrase> phrases;
    Table<Voice> voices;

    // This is the order of the tables in the image. New tables go at the end.
    auto in_order() { return std::tie(songs, effects, tracks, phrases, voices); }
};

using Score = ScoreTables<View>;

}  // namespace sixty
