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
inline constexpr std::string_view ember = "#";
inline constexpr std::string_view no_ember = "%";
}  // namespace icon

inline constexpr int score_digits = 7;

// How many embers, great lamps or exits the player has found, out of all that there are.
struct FoundCount {
    int found = 0;
    int all = 0;
};

// draw_screens.cpp
void draw(const Cartridge& cartridge, const Memory& memory, Scene& scene);
// draw_level.cpp
void draw_level(const ConstWorld& world, const Art& art, Scene& scene);
// Writes the world and level numbers, such as "1-3".
void write_level_number(const ConstWorld& world, TextWriter& text);
// draw_light.cpp
// Call it after painting the map, and before anything else changes the bands.
void draw_light(const ConstWorld& world, const Art& art, Scene& scene);
// draw_map.cpp
void draw_map(const ConstWorld& world, const Art& art, Scene& scene);
void draw_journey(const ConstWorld& world, const Art& art, Scene& scene);
FoundCount count_embers(const ConstWorld& world);
FoundCount count_great_lamps(const ConstWorld& world);
void write_found(TextWriter& text, FoundCount count);
// These two are of the level that is being played or chosen.
void write_embers(const ConstWorld& world, TextWriter& text);
void write_best_time(const ConstWorld& world, TextWriter& text);
// draw_fixtures.cpp
void draw_fixtures(const ConstWorld& world, SpriteList& sprites);
// draw_actors.cpp
void draw_actors(const ConstWorld& world, SpriteList& sprites);
void draw_hero_at(const ConstWorld& world, SpriteList& sprites, Pose pose, u32 time, int x, int y);

}  // namespace sixty::platformer
