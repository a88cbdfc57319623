// The bundled games, and a tiny one for testing tools that must know no game.
#pragma once

#include <random>

#include "sixty/core/console/console.hpp"
#include "sixty/core/kit/fixed.hpp"
#include "sixty/tests/support/scratch.hpp"
#include "sixty/tools/loader/game_loader.hpp"

namespace sixty::test {

// It holds the built-in programs and the one below, and drops warnings.
const GameLoader& loader();

// The same game, with no built-in code standing in for its program.
Game interpreted(const Game& game);

// Mashes buttons much as a person would: mostly rightward, and holding each for a while.
class Masher {
public:
    explicit Masher(unsigned seed) : random_(seed) {}
    Input next();

private:
    std::mt19937 random_;
    Pad pad_;
};

// A dot that the pad moves sideways over its map. A adds one to a count kept by the battery.
namespace dot {

struct Memory {
    System system;
    Fixed x;
    std::array<u16, 2> presses;  // Since power-on, and ever.
};

struct Tuning {
    i32 speed;
};

struct Properties {
    i32 size;
    i32 lit;
    i32 partner;
};

extern const Program program;

// Writes a cartridge source of one 16x15 map. Its tiles are a red wall, green scenery with one
// white corner pixel at the top left, and a blue gem.
void write_source(const Scratch& folder);
// Rewrites the map with these global ids from the top left on, and this XML after the layer.
void write_map(const Scratch& folder, const std::vector<u32>& cells, const std::string& more = {});

}  // namespace dot
}  // namespace sixty::test
