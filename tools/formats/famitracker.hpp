// Reads the music of FamiTracker and its forks, 0CC-FamiTracker and Dn-FamiTracker: a binary module
// (.ftm, .0cc, .dnm), or a text export, which FamiStudio writes too. Both give the same Module.
// DPCM samples, grooves and the instruments of expansion chips are not kept. The cells that use
// them are, so that the player can warn of them.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "sixty/core/base/integers.hpp"
#include "sixty/tools/system/source_folder.hpp"

namespace sixty::famitracker {

// These are the tracker's own limits.
inline constexpr int max_tracks = 64;
inline constexpr int max_channels = 32;
inline constexpr int max_rows = 256;
inline constexpr int max_ticks_a_second = 800;
inline constexpr int note_count = 96;
// This limit is Sixty's own.
inline constexpr usize max_module_bytes = usize{8} << 20;

// The kinds are in the order of the columns of an INST2A03 line.
enum class EnvelopeKind : u8 { volume, arpeggio, pitch, coarse_pitch, duty };
inline constexpr usize envelope_kinds = 5;

struct Envelope {
    std::vector<int> values;
    int loop = -1;  // `loop` and `release` are -1 when not set.
    int release = -1;
    int setting = 0;

    friend bool operator==(const Envelope&, const Envelope&) = default;
};

// An instrument holds an envelope number for each EnvelopeKind, or -1 for none.
using Instrument = std::array<int, envelope_kinds>;

struct Effect {
    char letter = 0;
    int value = 0;

    int x() const { return value >> 4; }
    int y() const { return value & 15; }
    friend bool operator==(const Effect&, const Effect&) = default;
};

struct Cell {
    enum class Action : u8 { none, note, cut, release, echo };

    Action action = Action::none;
    int note = 0;  // Semitones above C-0. For noise, its low four bits are the pitch.
    std::optional<int> instrument;
    bool legato = false;  // The instrument column holds &&, so a note restarts no envelope.
    std::optional<int> volume;
    std::vector<Effect> effects;

    friend bool operator==(const Cell&, const Cell&) = default;
};

struct Track {
    std::string name;
    int rows = 0;
    int speed = 0;
    int tempo = 0;
    bool uses_groove = false;
    // orders[order][channel] is the pattern that the channel plays at that point in the song.
    std::vector<std::vector<int>> orders;
    // The cells that are not empty, by channel, pattern and row.
    std::map<std::tuple<usize, int, int>, Cell> cells;

    const Cell& cell(usize order, int row, usize channel) const;
    void set_cell(usize channel, int pattern, int row, Cell cell);
    friend bool operator==(const Track&, const Track&) = default;
};

struct Module {
    Path file;
    std::string format;  // Such as "FamiTracker module 4.40".
    // Whether 0CC-FamiTracker or Dn-FamiTracker wrote it. They give S80 to SFF another meaning.
    bool from_fork = false;
    std::string title;
    std::string author;
    int ticks_a_second = 60;
    int lowest_tempo = 32;  // Fxx sets the speed below this value, and the tempo from it on.
    bool old_vibrato = false;
    bool linear_pitch = false;
    int tuning_cents = 0;
    std::array<int, note_count> detune{};  // How much is taken from each note's period.
    std::map<std::pair<int, int>, Envelope> envelopes;  // By kind and number.
    std::map<int, Instrument> instruments;
    std::vector<Track> tracks;
    // These are about the file. Playing a track gives warnings of its own.
    std::vector<std::string> warnings;
};

// Reads either form. The file's contents say which it is.
Module read_module(const Path& path, const SourceFolder& folder = {});

}  // namespace sixty::famitracker
