// The camera, the rooms that bound it, and the pipes between them.
#pragma once

#include "world.hpp"

namespace sixty::platformer {

// The stretch between two rooms is a room too.
Box room_around(const LevelMap& map, int x);

// Puts the hero there, with the room, the camera and the tile ring around her.
void arrive_at(World& world, const Body& place, std::optional<int> camera_x = {});
// The hero has just stepped by so many pixels.
void follow_hero(World& world, int step);

// Starts her down the pipe that she stands on, if it leads anywhere.
void try_pipe(World& world);
void travel_through_pipe(World& world);

}  // namespace sixty::platformer
