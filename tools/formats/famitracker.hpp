// Parses a FamiTracker text export, as written by FamiTracker 0.4.2, Dn-FamiTracker and FamiStudio.
// It only reports the file's contents: the packer decides what the console can play.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "sixty/core/base/integers.hpp"
#include "sixty/tools/system/source_folder.hpp"

namespace sixty::famitracker {

// The kinds are in the order of the columns of an INST2A03 line.
enum class EnvelopeKind : u8 { volume, arpeggio, pitch, coarse_pitch, duty };
inline constexpr usize envelope_kinds = 5;

struct Envelope {
    std::vector<int> values;
    int loop = -1;  // `loop` and `release` are -1 when not set.
    int release = -1;
    int setting = 0;
};

// An instrument holds an envelope number for each EnvelopeKind, or -1 for none.
using Instrument = std::array<int, envelope_kinds>;

struct Effect {
    char letter = 0;
    int value = 0;

    int x() const { return value >> 4; }
    int y() const { return value & 15; }
};

struct Cell {
    enum class Action : u8 { none, note, cut, release, echo };

    Action action = Action::none;
    int note = 0;  // Semitones above C-0. For noise, the pitch from 0 to 15.
    std::optional<int> instrument;
    std::optional<int> volume;
    std::vector<Effect> effects;
};

struct Track {
    std::string name;
    int rows = 0;
    int speed = 0;
    int tempo = 0;
    bool uses_groove = false;
    // orders[order][channel] is the pattern that the channel plays at that point in the song.
    std::vector<std::vector<int>> orders;
    // Maps (pattern, row) to one cell for each channel. Rows that the file leaves out are empty.
    std::map<std::pair<int, int>, std::vector<Cell>> cells;

    const Cell& cell(usize order, int row, usize channel) const;
};

struct Module {
    Path file;
    std::string title;
    std::string author;
    int ticks_a_second = 60;
    int lowest_tempo = 32;  // Fxx sets the speed below this value, and the tempo from it on.
    std::map<std::pair<int, int>, Envelope> envelopes;  // By kind and number.
    std::map<int, Instrument> instruments;
    std::vector<Track> tracks;
};

Module read_module(const Path& path, const SourceFolder& folder = {});

}  // namespace sixty::famitracker
