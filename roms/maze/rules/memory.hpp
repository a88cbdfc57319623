// The maze game's RAM.
#pragma once

#include "layout.hpp"

namespace sixty::maze {

struct Hero {
    GridMover SIXTY_INLINE_FIELDS(mover);
    TurnBuffer SIXTY_INLINE_FIELDS(turns);
    u8 SIXTY_FIELD(stall_frames, "Frames left of the pause to swallow");
    u8 SIXTY_FIELD(stride, "Pixels swum, which pace the fins");
};

struct Ghost {
    enum class State : u8 { waiting, leaving, roaming, eyes, entering };

    GridMover SIXTY_INLINE_FIELDS(mover);
    State SIXTY_FIELD(state, "Where it is in its round");
    u8 SIXTY_FIELD(frightened, "1 while it can be eaten");
    u8 SIXTY_FIELD(must_reverse, "1 to turn back in the next cell, or to leave the pen rightward");
    Heading SIXTY_FIELD_INIT(turn, Heading::left, "The way it will leave this cell");
    Heading SIXTY_FIELD_INIT(next_turn, Heading::left, "The way it will leave the next");
    u8 SIXTY_FIELD(dots, "Eaten while it was next to leave the pen");

    bool is_eaten() const { return state == State::eyes || state == State::entering; }
};

// A Round holds the state that is reset for each life, apart from the ghosts' dot counters.
struct Round {
    u32 SIXTY_FIELD(clock, "Frames of play in this life");
    u32 SIXTY_FIELD(phase_frames, "Frames into this scatter or chase");
    u32 SIXTY_FIELD(random, "The state of the generator that steers frightened ghosts");
    u16 SIXTY_FIELD(fright_frames, "Frames of fright left");
    u16 SIXTY_FIELD(hungry_frames, "Frames since the last dot");
    u16 SIXTY_FIELD(bonus_frames, "Frames until the bonus item goes");
    u8 SIXTY_FIELD(bonus_score_frames, "Frames for which its score still shows");
    u8 SIXTY_FIELD(phase, "From 0: even to scatter, odd to chase");
    u8 SIXTY_FIELD(freeze_frames, "Frames left of the pause on eating a ghost");
    u8 SIXTY_FIELD(eaten_ghost, "Which ghost that was, from 0");
    u8 SIXTY_FIELD(ghost_chain, "Ghosts eaten on this power dot");
    u8 SIXTY_FIELD(shared_counting, "1 while the pen's shared counter is in use, after a death");
    u8 SIXTY_FIELD(shared_dots, "That counter");
    u8 SIXTY_FIELD(boosts_wait, "1 after a death, until the last ghost heads out");
    Hero SIXTY_FIELD(hero);
    std::array<Ghost, ghost_count> SIXTY_FIELD(ghosts);
};

enum class Mode : u8 { title, ready, playing, paused, dying, cleared, game_over };

struct Memory {
    System system;
    u32 SIXTY_FIELD(high_score, "The best score ever");
    u32 SIXTY_FIELD(score, "Points in this game");
    u16 SIXTY_FIELD(level, "From 1. It goes on past the cartridge's last");
    u16 SIXTY_FIELD(dots_left, "Counting power dots");
    u16 SIXTY_FIELD(mode_frames, "Frames in this mode");
    Mode SIXTY_FIELD(mode, "What the game is doing");
    u8 SIXTY_FIELD(in_demo, "1 while the demo plays");
    u32 SIXTY_FIELD(lives, "Counting the one being lived");
    DemoPlayer SIXTY_FIELD(demo);
    Round SIXTY_INLINE_FIELDS(round);
    std::array<Tile, cell_count> SIXTY_FIELD(
        map, "Tile kinds, 30 to a column: empty, wall, door, dot, power from 0", .labels = Names());
};

static_assert(sizeof(Memory) == 1092 && offset_of(&Memory::system) == 0 &&
              offset_of(&Memory::high_score) == 24);

}  // namespace sixty::maze
