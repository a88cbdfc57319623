// The platformer's RAM.
#pragma once

#include "actors.hpp"
#include "tiles.hpp"

namespace sixty::platformer {

inline constexpr int embers_in_a_level = 3;
inline constexpr usize most_lamps = 32;

using Lights = std::array<Light, 12>;

// Progress is what the player has done in one level.
struct Progress {
    static constexpr u8 usual_exit = 1;
    static constexpr u8 secret_exit = 2;

    u16 SIXTY_FIELD(best_frames, "The fastest time to the usual exit; 0 for none");
    u8 SIXTY_FIELD(embers, "A bit for each ember found, from the left");
    u8 SIXTY_FIELD(exits, "Bit 0 for the usual exit, and bit 1 for a secret one");
};

// Records are battery-backed, so they survive power-off.
struct Records {
    u32 SIXTY_FIELD(high_score, "The best score ever");
    u32 SIXTY_FIELD(furthest_level, "The last level ever reached, from 1");
    std::array<Progress, 64> SIXTY_FIELD(progress);
};

// LevelState is reset at the start of each level and each life.
struct LevelState {
    u32 SIXTY_FIELD(clock, "Frames of play, which drive platforms and animated tiles");
    u16 SIXTY_FIELD(camera_x, "The level's px at the left of the screen", .shown_as = "camera.x");
    u16 SIXTY_FIELD(camera_start, "Where the camera began, for parallax",
                    .shown_as = "camera.start");
    VerticalCamera SIXTY_FIELD(camera);
    u16 SIXTY_FIELD(room_left, "The px at which the room begins", .shown_as = "room.left");
    u16 SIXTY_FIELD(room_right, "The px at which it ends", .shown_as = "room.right");
    u16 SIXTY_FIELD(room_top, "Its first line", .shown_as = "room.top");
    u16 SIXTY_FIELD(room_bottom, "Its last line", .shown_as = "room.bottom");
    u16 SIXTY_FIELD(time, "Ticks left on the timer");
    u8 SIXTY_FIELD(freeze_frames, "Frames for which all stands still as the hero changes size");
    u8 SIXTY_FIELD(bosses, "Bosses still to beat");
    Hero SIXTY_FIELD(hero);
    std::array<Enemy, 10> SIXTY_FIELD(enemies);
    std::array<Thing, 2> SIXTY_FIELD(items);
    std::array<Thing, 2> SIXTY_FIELD(sparks);
    std::array<Thing, 4> SIXTY_FIELD(shots);
    std::array<Particle, 8> SIXTY_FIELD(particles);
    Spawner SIXTY_FIELD(spawner, "", .shown_as = "objects");
    Changes SIXTY_FIELD(changed, "A bit for each brick, block, coin and door that is gone or used");
    std::array<Ride, 6> SIXTY_FIELD(rides);
    std::array<Crack, 8> SIXTY_FIELD(cracks);
    TextBox SIXTY_FIELD(sign);
    u16 SIXTY_FIELD(regrow_frames, "Frames left until the crumbled blocks come back");
    u8 SIXTY_FIELD(keys, "Keys in hand");
    u8 SIXTY_FIELD(doors, "Doors opened");
    u8 SIXTY_FIELD(switched, "1 while on_block and off_block are swapped");
    u8 SIXTY_FIELD(switch_due, "1 while a swap waits for her to be clear of the blocks");
    u16 SIXTY_FIELD(lit_goal, "The goal that was reached, as an object from 1");
    u16 SIXTY_FIELD(ember_frames, "Frames left of showing the embers in the status bar");
    u16 SIXTY_FIELD(calm_frames, "Frames of play with no boss left to beat");
    std::array<u16, most_lamps> SIXTY_FIELD(lamps, "Frames that each has burned; 0 if it is cold");
    Lights SIXTY_FIELD(lights);
    Gloom SIXTY_FIELD(gloom);
};

inline bool is_cracked(const LevelState& state, int column, int row) {
    return std::any_of(state.cracks.begin(), state.cracks.end(), [&](const Crack& crack) {
        return crack.frames_left > 0 && crack.column == column && crack.row == row;
    });
}

enum class Mode : u8 {
    title,
    card,
    playing,
    paused,
    dying,
    cleared,
    tally,
    game_over,
    ending,
    map
};

constexpr bool shows_level(Mode mode) {
    return mode >= Mode::playing && mode <= Mode::tally;
}

enum class Power : u8 { small, big, lantern };

struct Memory {
    System system;
    Records SIXTY_INLINE_FIELDS(records);
    u32 SIXTY_FIELD(score, "Points in this game");
    u16 SIXTY_FIELD(mode_frames, "Frames in this mode");
    u16 SIXTY_FIELD(checkpoint, "The last one passed, as an object from 1");
    Mode SIXTY_FIELD(mode, "What the game is doing");
    Power SIXTY_FIELD(power, "The hero's form, which lasts from level to level");
    u8 SIXTY_FIELD(level, "The level being played or chosen, from 1");
    u8 SIXTY_FIELD(lives, "Counting the one being lived");
    u8 SIXTY_FIELD(coins, "Toward the next extra life");
    u8 SIXTY_FIELD(cursor, "The line chosen in a menu, or the page of the ending, from 0");
    u16 SIXTY_FIELD(in_demo, "1 while the demo plays");
    u16 SIXTY_FIELD(checkpoint_keys, "The keys that she had at the checkpoint");
    u16 SIXTY_FIELD(checkpoint_switched, "And how the switch stood");
    u16 SIXTY_FIELD(level_frames, "Frames played in this level, over all lives");
    u8 SIXTY_FIELD(walk_from, "On the world map, the level that she is leaving");
    u8 SIXTY_FIELD(walk_frames, "And the frames since she left it");
    DemoPlayer SIXTY_FIELD(demo);
    LevelState SIXTY_INLINE_FIELDS(state);
};

static_assert(sizeof(Memory) == 1584 && offset_of(&Memory::system) == 0 &&
              offset_of(&Memory::records) == 24);

}  // namespace sixty::platformer
