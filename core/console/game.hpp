// A cartridge joined to its program, and checked against that program's tables.
// A Game never changes, so any number of threads may step their own RAM with it.
#pragma once

#include <variant>
#include <vector>

#include "sixty/core/console/catalog.hpp"
#include "sixty/core/video/picture_chip.hpp"

namespace sixty {

// A Boot holds the power-on options. Together with the input, it determines every frame.
struct Boot {
    u16 level = 0;  // Levels count from 1. With 0 the game starts at its title screen.
    u8 jump = 0;    // Jumps count from 1. With 0 each level uses its own jump.
    std::vector<std::byte> battery{};

    friend bool operator==(const Boot&, const Boot&) = default;
};

class Game {
public:
    using Loaded = std::variant<Game, CartridgeFault>;

    static Loaded load(std::vector<std::byte> image, const Catalog& catalog);
    // Returns a game with this program and another cartridge, without loading the program again.
    Loaded with_cartridge(std::vector<std::byte> image) const;
    // Returns this game with the interpreter in place of built-in code, if it has an image.
    std::optional<Game> interpreted() const;

    const LoadedProgram& program() const { return *program_; }
    const Cartridge& cartridge() const { return cartridge_; }
    const Rules& rules() const { return cartridge_.rules(); }
    // Holds the cartridge's banks and far planes, for `render`.
    const TileCache& tile_cache() const { return *tile_cache_; }

    // Two games with the same identity give the same RAM for the same input. The rules hash alone
    // does not promise that, since it leaves out the code.
    using Identity = std::pair<u64, u64>;
    Identity identity() const { return {cartridge_.rules_hash(), program_->image_hash()}; }

    // After a fault, RAM holds only what the boot gave it.
    HookResult<Ram> power_on(const Boot& boot, Monitor* monitor = nullptr) const;
    // After a fault, RAM is as the program left it, part of the way through the frame.
    std::optional<Fault> step(Ram& ram, Input input, Monitor* monitor = nullptr) const;
    std::optional<Fault> draw(const Ram& ram, Scene& scene, Monitor* monitor = nullptr) const {
        return program_->draw(cartridge_, ram, scene, monitor);
    }
    // Draws the scene and paints it. After a fault, the picture is of what the program had drawn.
    std::optional<Fault> render(const Ram& ram, Picture& picture,
                                SpriteLimit limit = SpriteLimit::eight_a_line) const;
    std::span<const std::byte> battery(const Ram& ram) const;
    // Merges the progress in two battery saves. Returns nullopt if the program has no
    // `merge_battery` hook or that hook faults.
    std::optional<std::vector<std::byte>> merge_batteries(std::span<const std::byte> own,
                                                          std::span<const std::byte> other) const;

private:
    Game(SharedProgram program, Cartridge cartridge);

    static Loaded join(SharedProgram program, Cartridge cartridge);
    HookResult<Ram> start(u16 level, u8 jump, std::span<const std::byte> kept,
                          Monitor* monitor) const;

    SharedProgram program_;
    Cartridge cartridge_;
    std::shared_ptr<const TileCache> tile_cache_;
};

}  // namespace sixty
