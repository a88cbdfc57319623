// Draws the platformer from RAM. Drawing only reads RAM, so it cannot affect play.
#pragma once

#include "world.hpp"

namespace sixty::platformer {

// The font draws these characters as icons.
namespace icon {
inline constexpr std::string_view times = "*";
inline constexpr std::string_view heart = "&";
inline constexpr std::string_view coin = "$";
inline constexpr std::string_view clock = "@";
inline constexpr std::string_view cursor = ">";
}  // namespace icon

inline constexpr int score_digits = 7;

// draw_screens.cpp
void draw(const Cartridge& cartridge, const Memory& memory, Scene& scene);
// draw_level.cpp
void draw_level(const ConstWorld& world, const Art& art, Scene& scene);
// Writes the world and level numbers, such as "1-3".
void write_level_number(const ConstWorld& world, TextWriter& text);
// draw_actors.cpp
void draw_actors(const ConstWorld& world, SpriteList& sprites);
void draw_hero_at(const ConstWorld& world, SpriteList& sprites, Pose pose, u32 time, int x, int y);

}  // namespace sixty::platformer
