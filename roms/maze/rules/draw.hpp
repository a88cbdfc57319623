// Draws the maze game from RAM. Drawing only reads RAM, so it cannot affect play.
#pragma once

#include "world.hpp"

namespace sixty::maze {

// Returns the animation `index` places after `first` in the Animation enum.
constexpr Animation among(Animation first, usize index) {
    return static_cast<Animation>(index_of(first) + index);
}

constexpr Animation facing(Animation up, Heading heading) {
    return among(up, index_of(heading) % headings.size());
}

constexpr Animation ghost_animation(usize role, Heading heading) {
    return facing(among(Animation::leader_up, headings.size() * role), heading);
}

// draw_screens.cpp
void draw(const Cartridge& cartridge, const Memory& memory, Scene& scene);
// draw_actors.cpp
void draw_actors(const ConstWorld& world, SpriteList& sprites);

}  // namespace sixty::maze
