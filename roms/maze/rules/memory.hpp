// The maze game's RAM. Each struct is followed by a table that names its fields for the tools.
#pragma once

#include "layout.hpp"
#include "sixty/core/kit/demo.hpp"

namespace sixty::maze {

struct Hero {
    GridMover mover;
    TurnBuffer turns;
    u8 stall_frames = 0;
    u8 stride = 0;
};

inline constexpr std::array hero_fields = {
    group(&Hero::mover, "", grid_mover_fields),
    group(&Hero::turns, "", turn_buffer_fields),
    field(&Hero::stall_frames, "stall_frames", "Frames left of the pause to swallow"),
    field(&Hero::stride, "stride", "Pixels swum, which pace the fins"),
};

struct Ghost {
    enum class State : u8 { waiting, leaving, roaming, eyes, entering };

    GridMover mover;
    State state = State::waiting;
    u8 frightened = 0;
    u8 must_reverse = 0;
    Heading turn = Heading::left;
    Heading next_turn = Heading::left;
    u8 dots = 0;

    bool is_eaten() const { return state == State::eyes || state == State::entering; }
};

inline constexpr auto ghost_state_names =
    std::to_array<std::string_view>({"waiting", "leaving", "roaming", "eyes", "entering"});

inline constexpr std::array ghost_fields = {
    group(&Ghost::mover, "", grid_mover_fields),
    field(&Ghost::state, "state", "Where it is in its round", ghost_state_names),
    field(&Ghost::frightened, "frightened", "1 while it can be eaten"),
    field(&Ghost::must_reverse, "must_reverse",
          "1 to turn back in the next cell, or to leave the pen rightward"),
    field(&Ghost::turn, "turn", "The way it will leave this cell", heading_names),
    field(&Ghost::next_turn, "next_turn", "The way it will leave the next", heading_names),
    field(&Ghost::dots, "dots", "Eaten while it was next to leave the pen"),
};

// A Round holds the state that is reset for each life, apart from the ghosts' dot counters.
struct Round {
    u32 clock = 0;
    u32 phase_frames = 0;
    u32 random = 0;
    u16 fright_frames = 0;
    u16 hungry_frames = 0;
    u16 bonus_frames = 0;
    u8 bonus_score_frames = 0;
    u8 phase = 0;
    u8 freeze_frames = 0;
    u8 eaten_ghost = 0;
    u8 ghost_chain = 0;
    u8 shared_counting = 0;
    u8 shared_dots = 0;
    u8 boosts_wait = 0;
    Hero hero;
    std::array<Ghost, ghost_count> ghosts;
};

inline constexpr std::array round_fields = {
    field(&Round::clock, "clock", "Frames of play in this life"),
    field(&Round::phase_frames, "phase_frames", "Frames into this scatter or chase"),
    field(&Round::random, "random", "The state of the generator that steers frightened ghosts"),
    field(&Round::fright_frames, "fright_frames", "Frames of fright left"),
    field(&Round::hungry_frames, "hungry_frames", "Frames since the last dot"),
    field(&Round::bonus_frames, "bonus_frames", "Frames until the bonus item goes"),
    field(&Round::bonus_score_frames, "bonus_score_frames",
          "Frames for which its score still shows"),
    field(&Round::phase, "phase", "From 0: even to scatter, odd to chase"),
    field(&Round::freeze_frames, "freeze_frames", "Frames left of the pause on eating a ghost"),
    field(&Round::eaten_ghost, "eaten_ghost", "Which ghost that was, from 0"),
    field(&Round::ghost_chain, "ghost_chain", "Ghosts eaten on this power dot"),
    field(&Round::shared_counting, "shared_counting",
          "1 while the pen's shared counter is in use, after a death"),
    field(&Round::shared_dots, "shared_dots", "That counter"),
    field(&Round::boosts_wait, "boosts_wait", "1 after a death, until the last ghost heads out"),
    group(&Round::hero, "hero", hero_fields),
    group(&Round::ghosts, "ghosts", ghost_fields),
};

enum class Mode : u8 { title, ready, playing, paused, dying, cleared, game_over };

inline constexpr auto mode_names = std::to_array<std::string_view>(
    {"title", "ready", "playing", "paused", "dying", "cleared", "game_over"});

struct Memory {
    System system;
    u32 high_score = 0;
    u32 score = 0;
    u16 level = 0;
    u16 dots_left = 0;
    u16 mode_frames = 0;
    Mode mode = Mode::title;
    u8 in_demo = 0;
    u32 lives = 0;
    Demo demo;
    Round round;
    std::array<Tile, cell_count> map{};
};

inline constexpr std::array memory_fields = {
    group(&Memory::system, "", system_fields),
    field(&Memory::high_score, "high_score", "The best score ever"),
    field(&Memory::score, "score", "Points in this game"),
    field(&Memory::level, "level", "From 1. It goes on past the cartridge's last"),
    field(&Memory::dots_left, "dots_left", "Counting power dots"),
    field(&Memory::mode_frames, "mode_frames", "Frames in this mode"),
    field(&Memory::mode, "mode", "What the game is doing", mode_names),
    field(&Memory::in_demo, "in_demo", "1 while the demo plays"),
    field(&Memory::lives, "lives", "Counting the one being lived"),
    group(&Memory::demo, "demo", demo_fields),
    group(&Memory::round, "", round_fields),
    field(&Memory::map, "map", "Tile kinds, 30 to a column: empty, wall, door, dot, power from 0"),
};

static_assert(sizeof(Memory) == 1092 && offset_of(&Memory::system) == 0 &&
              offset_of(&Memory::high_score) == 24);
static_assert(covers(memory_fields, sizeof(Memory)));

}  // namespace sixty::maze
