// A cartridge joined to its program, and checked against that program's tables.
// A Game never changes, so any number of threads may step their own RAM with it.
#pragma once

#include <variant>
#include <vector>

#include "sixty/core/console/catalog.hpp"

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
    using Loaded = std::variant<Game, CartridgeFault>;

    static Loaded load(std::vector<std::byte> image, const Catalog& catalog);
    // The same program with another cartridge, which saves loading the program again.
    Loaded with_cartridge(std::vector<std::byte> image) const;

    const LoadedProgram& program() const { return *program_; }
    const Cartridge& cartridge() const { return cartridge_; }
    const Rules& rules() const { return cartridge_.rules(); }

    // Two games with the same identity give the same RAM for the same input. The rules hash alone
    // does not promise that, since it leaves out the code.
    using Identity = std::pair<u64, u64>;
    Identity identity() const { return {cartridge_.rules_hash(), program_->image_hash()}; }

    // After a fault, RAM holds only what the boot gave it.
    HookResult<Ram> power_on(const Boot& boot) const;
    // After a fault, RAM is as the program left it, part of the way through the frame.
    std::optional<Fault> step(Ram& ram, Input input) const;
    std::optional<Fault> draw(const Ram& ram, Scene& scene) const {
        return program_->draw(cartridge_, ram, scene);
    }
    std::span<const std::byte> battery(const Ram& ram) const;
    // The progress of two batteries in one, or nothing if the program cannot say how.
    std::optional<std::vector<std::byte>> merge_batteries(std::span<const std::byte> own,
                                                          std::span<const std::byte> other) const;

private:
    Game(SharedProgram program, Cartridge cartridge)
        : program_(std::move(program)), cartridge_(std::move(cartridge)) {}

    static Loaded join(SharedProgram program, Cartridge cartridge);
    Ram with_only_battery(std::span<const std::byte> kept) const;
    HookResult<Ram> start(u16 level, u8 jump, std::span<const std::byte> kept) const;

    SharedProgram program_;
    Cartridge cartridge_;
};

}  // namespace sixty
