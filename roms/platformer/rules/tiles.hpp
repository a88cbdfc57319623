// What each kind of tile is to a body, and which kinds change during play.
#pragma once

#include "schema.hpp"

namespace sixty::platformer {

constexpr bool is_light_sensitive(Tile tile) {
    return tile >= Tile::ghost && tile <= Tile::lit_thermal &&
           (index_of(tile) - index_of(Tile::ghost)) % 2 == 0;
}

constexpr Tile once_lit(Tile tile) {
    return is_light_sensitive(tile) ? static_cast<Tile>(index_of(tile) + 1) : tile;
}

// Most of the kinds that light changes behave as one of the ordinary kinds.
constexpr Tile behaviour_of(Tile tile) {
    switch (tile) {
    case Tile::lit_ghost:
    case Tile::shade:
    case Tile::bulb: return Tile::solid;
    case Tile::lit_bud: return Tile::ledge;
    case Tile::lit_tendril: return Tile::ladder;
    case Tile::lit_bulb: return Tile::spring;
    case Tile::briar:
    case Tile::lit_snapper: return Tile::spikes;
    case Tile::frost: return Tile::ice;
    case Tile::lit_frost: return Tile::water;
    default: return tile;
    }
}

// This takes a kind that `behaviour_of` has returned.
constexpr Surface surface_of(Tile tile) {
    switch (tile) {
    case Tile::empty:
    case Tile::coin:
    case Tile::spikes:
    case Tile::ladder:
    case Tile::water:
    case Tile::off_block: return Surface::open;
    case Tile::ledge: return Surface::floor_only;
    case Tile::hidden_coin_block:
    case Tile::hidden_life_block: return Surface::ceiling_only;
    case Tile::slope_up: return Surface::slope_up;
    case Tile::slope_down: return Surface::slope_down;
    case Tile::ramp_up_low: return Surface::ramp_up_low;
    case Tile::ramp_up_high: return Surface::ramp_up_high;
    case Tile::ramp_down_high: return Surface::ramp_down_high;
    case Tile::ramp_down_low: return Surface::ramp_down_low;
    default: return tile >= Tile::ghost ? Surface::open : Surface::solid;
    }
}

constexpr bool holds_item(Tile tile) {
    return tile >= Tile::coin_block && tile <= Tile::hidden_life_block;
}

constexpr Tile once_changed(Tile tile) {
    if (tile == Tile::brick || tile == Tile::coin || tile == Tile::door || tile == Tile::crumbling)
        return Tile::empty;
    return holds_item(tile) ? Tile::used_block : tile;
}

constexpr Tile once_switched(Tile tile) {
    if (tile == Tile::on_block) return Tile::off_block;
    return tile == Tile::off_block ? Tile::on_block : tile;
}

using Changes = CellChanges<2048, once_changed>;

// This is the surface of each kind whose surface never varies. Every move tests several tiles, and
// for most of them this one lookup is enough.
inline constexpr auto fixed_surfaces = [] {
    std::array<std::optional<Surface>, 256> table{};
    for (usize kind = 0; kind < table.size(); ++kind) {
        const auto tile = static_cast<Tile>(kind);
        if (surface_of(once_switched(once_changed(tile))) == surface_of(tile) &&
            tile != Tile::ladder && (tile < Tile::ghost || tile > Tile::lit_thermal))
            table[kind] = surface_of(tile);
    }
    return table;
}();

// A trait is a bit for something that a cell may do at some time, given the kind placed there.
struct Trait {
    enum Bits : u8 {
        varies = 1,  // It can behave as another kind.
        blocks = 2,  // It can have a surface that is not open.
        slopes = 4,
        acts_on_touch = 8,
        springs = 16,
        special_floor = 32,
    };
};

constexpr bool is_special_floor(Tile tile) {
    return tile >= Tile::ice && tile <= Tile::crumbling;
}

inline constexpr auto traits_of_kind = [] {
    std::array<u8, 256> table{};
    for (usize kind = 0; kind < table.size(); ++kind) {
        const auto add_if = [&](bool present, Trait::Bits trait) {
            if (present) table[kind] |= trait;
        };
        const auto placed = static_cast<Tile>(kind);
        for (const Tile shown :
             {placed, once_changed(placed), once_switched(placed), once_lit(placed)}) {
            const Tile tile = behaviour_of(shown);
            add_if(tile != placed, Trait::varies);
            add_if(surface_of(tile) != Surface::open || tile == Tile::ladder, Trait::blocks);
            add_if(is_slope(surface_of(tile)), Trait::slopes);
            add_if(tile == Tile::coin || tile == Tile::spikes, Trait::acts_on_touch);
            add_if(tile == Tile::spring, Trait::springs);
            add_if(is_special_floor(tile), Trait::special_floor);
        }
    }
    return table;
}();

// A Feature is a bit for terrain that takes work on every frame. A level that lacks it skips that.
enum class Feature : u8 { slopes, ladders, water, special_floors, thermals, platforms, lamps };

constexpr u16 features_of(Tile tile) {
    const auto bit = [](Feature feature, bool present) {
        return present ? 1 << index_of(feature) : 0;
    };
    return static_cast<u16>(bit(Feature::slopes, is_slope(surface_of(tile))) |
                            bit(Feature::ladders, tile == Tile::ladder) |
                            bit(Feature::water, tile == Tile::water) |
                            bit(Feature::special_floors, is_special_floor(tile)) |
                            bit(Feature::thermals, tile == Tile::lit_thermal));
}

}  // namespace sixty::platformer
