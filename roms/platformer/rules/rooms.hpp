// The camera, the rooms that bound it, and the pipes between them.
#pragma once

#include "world.hpp"

namespace sixty::platformer {

// Returns the bounds of the room that contains the point. A gap between room objects counts as a
// room too.
Box room_around(const LevelMap& map, int x, int y);

// Returns whether the foot of the box is at the height of the room that the hero is in.
bool is_in_room(const World& world, const Box& box);

// Teleports the hero to `place`, clears the other actors, and sets up the room and the camera
// around her.
void arrive_at(World& world, const Body& place, std::optional<Camera> camera = {});
// Scrolls the camera after the hero has moved `step` pixels to the right (negative for left).
void follow_hero(World& world, int step);

// Starts the hero down the pipe that she stands on, if it leads anywhere.
void try_pipe(World& world);
void travel_through_pipe(World& world);

}  // namespace sixty::platformer
