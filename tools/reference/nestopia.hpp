// Runs the Nestopia emulator, through libretro, as a reference for tests and benchmarks. It runs
// only generated programs, which make a list of register writes and then idle.
#pragma once

#include <vector>

#include "sixty/core/video/picture_chip.hpp"

namespace sixty::reference {

struct RegisterWrite {
    u16 address;
    u8 value;
};

struct NesProgram {
    std::vector<RegisterWrite> writes;
    std::array<PatternBank, 2> patterns{};
    Arrangement arrangement = Arrangement::side_by_side;
};

struct NesOutput {
    Picture last_picture{};
    std::vector<i16> samples;
    double sample_rate = 0;
};

// Only one instance may exist at a time, because a libretro core has global state.
class Nestopia {
public:
    enum class Output : u8 { kept, dropped };

    Nestopia(const NesProgram& program, Output kind);
    Nestopia(const Nestopia&) = delete;
    Nestopia& operator=(const Nestopia&) = delete;
    ~Nestopia();

    void run_frame() const { run_(); }

private:
    void (*run_)();
    void (*unload_)();
    void (*shut_down_)();
};

NesOutput run_on_nestopia(const NesProgram& program, int frames);

}  // namespace sixty::reference
