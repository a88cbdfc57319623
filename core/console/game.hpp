// A cartridge joined to the program that it names, and checked against that program's tables.
// A Game never changes, so any number of threads may step their own RAM with it.
#pragma once

#include <variant>
#include <vector>

#include "sixty/core/console/program.hpp"

namespace sixty {

// How a console is switched on. With the input, it decides every frame.
struct Boot {
    u16 level = 0;  // From 1. With 0 the game starts at its title.
    u8 jump = 0;    // From 1. With 0 each level has its own.
    std::vector<std::byte> battery{};

    friend bool operator==(const Boot&, const Boot&) = default;
};

class Game {
public:
    static std::variant<Game, CartridgeFault> load(std::vector<std::byte> image, Programs programs);

    const Program& program() const { return *program_; }
    const Cartridge& cartridge() const { return cartridge_; }
    const Rules& rules() const { return cartridge_.rules(); }

    Ram power_on(const Boot& boot) const;
    void step(Ram& ram, Input input) const;
    void draw(const Ram& ram, Scene& scene) const;
    std::span<const std::byte> battery(const Ram& ram) const;

private:
    Game(const Program& program, Cartridge cartridge)
        : program_(&program), cartridge_(std::move(cartridge)) {}

    Ram start(u16 level, u8 jump, std::span<const std::byte> kept) const;

    const Program* program_;
    Cartridge cartridge_;
};

}  // namespace sixty
