// Stores performances as the tables of a cartridge's sound section.
#pragma once

#include <map>

#include "sixty/core/cartridge/image.hpp"
#include "sixty/tools/music/performance.hpp"

namespace sixty::music {

enum class Repeat : u8 { as_written, never };

class ScoreWriter {
public:
    explicit ScoreWriter(ScoreTables<Growing>& tables) : tables_(&tables) {}

    // Returns the track's number, from 1.
    u16 add(const Performance& performance, Repeat repeat);

private:
    TableRange store_voices(std::vector<Voice> voices);

    ScoreTables<Growing>* tables_;
    std::map<std::vector<Voice>, TableRange> stored_;
};

}  // namespace sixty::music
