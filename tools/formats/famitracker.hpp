// A FamiTracker text export, as FamiTracker 0.4.2, Dn-FamiTracker and FamiStudio write it.
// It says what the file holds. What the console can play of that is the packer's business.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "sixty/core/base/integers.hpp"
#include "sixty/tools/system/source_folder.hpp"

namespace sixty::famitracker {

// In the order of an instrument's columns.
enum class EnvelopeKind : u8 { volume, arpeggio, pitch, coarse_pitch, duty };
inline constexpr usize envelope_kinds = 5;

struct Envelope {
    std::vector<int> values;
    int loop = -1;  // Either point is -1 if it is not set.
    int release = -1;
    int setting = 0;
};

// For each kind, the number of an envelope, or -1.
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
    // For each order, the pattern that each channel plays.
    std::vector<std::vector<int>> orders;
    // By pattern and row, a cell for each channel. Rows that the file leaves out are empty.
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
