// RAM is 2,048 bytes, and holds the whole state of a running game. A program views them as one
// plain struct whose first member is System, the part that the console itself reads and writes.
#pragma once

#include "sixty/core/audio/sound_requests.hpp"
#include "sixty/core/base/block.hpp"
#include "sixty/core/base/field.hpp"
#include "sixty/core/base/hash.hpp"
#include "sixty/core/console/pad.hpp"

namespace sixty {

inline constexpr int frames_per_second = 60;
inline constexpr usize ram_size = 2048;

using Ram = Block<ram_size>;

inline u64 ram_hash(const Ram& ram) {
    return hash_bytes(ram.bytes);
}

enum class Outcome : u8 { playing, won, lost };

inline constexpr auto outcome_names = enum_names<Outcome>;

struct System {
    u32 SIXTY_FIELD(frame, "Frames since power-on or reset");
    std::array<Pad, 2> SIXTY_FIELD(pads,
                                   "Buttons held, from bit 0: A B Select Start Up Down Left Right");
    std::array<Pad, 2> SIXTY_FIELD(last_pads, "Buttons held on the frame before");
    u16 SIXTY_FIELD(start_level, "The level given at power-on, from 1; 0 for none");
    u8 SIXTY_FIELD(start_jump, "The jump given at power-on, from 1; 0 for none");
    Outcome SIXTY_FIELD(outcome, "How the run stands");
    SoundRequests SIXTY_FIELD(sound);

    Pad held(usize player = 0) const { return pick(pads, player); }
    Pad pressed(usize player = 0) const { return held(player) - pick(last_pads, player); }

    // If the console was started at a given level, a win is final and later outcomes are ignored.
    void set_outcome(Outcome next) {
        if (start_level == 0 || outcome != Outcome::won) outcome = next;
    }

    // Starts the song from its beginning, even if it is already playing.
    template <class Song>
    void play_song(Song song) {
        start_song(index_of(song) + 1);
    }
    // Starts the song that the cartridge gives a level. `level` counts from 1.
    void play_level_song(Names program_songs, usize level) {
        start_song(program_songs.size() + level);
    }
    void stop_song() { start_song(0); }
    void pause_song(bool paused) { sound.song_paused = paused ? 1 : 0; }

    // A frame can request five different effects. Any more are dropped.
    template <class Effect>
    void play_effect(Effect effect) {
        const auto number = static_cast<u8>(index_of(effect) + 1);
        for (u8& slot : sound.effects) {
            if (slot == 0) slot = number;
            if (slot == number) return;
        }
    }

private:
    void start_song(usize number) {
        sound.song = static_cast<u16>(number);
        sound.song_start = frame;
        sound.song_paused = 0;
    }
};

inline Outcome outcome_of(const Ram& ram) {
    return std::min(ram.as<System>().outcome, Outcome::lost);
}

// For tables that are written by hand.
inline constexpr auto sound_request_fields = fields_of<SoundRequests>;
inline constexpr auto system_fields = fields_of<System>;

}  // namespace sixty
