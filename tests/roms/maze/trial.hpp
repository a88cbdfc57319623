// A small maze, drawn in text and packed with the bundled game's own tuning and 21 levels.
#pragma once

#include <map>

#include "sixty/roms/maze/rules/ghosts.hpp"
#include "sixty/tests/support/games.hpp"

namespace sixty::maze {

inline constexpr Pad press_up = holding(Button::up);
inline constexpr Pad press_down = holding(Button::down);
inline constexpr Pad press_left = holding(Button::left);
inline constexpr Pad press_right = holding(Button::right);

struct Plan {
    // From row 2 down. (6, 6) and (6, 11) are crossroads, and no ghost turns up at (13, 6).
    std::vector<std::string> rows = {
        "################################",  //
        "#..............................#",  //
        "#.####.######.####.######.####.#",  //
        "#o####.######.####.######.####o#",  //
        "#..............................#",  //
        "#.####.##.############.##.####.#",  //
        "#.####.##              ##.####.#",  //
        "#.####.## #####--##### ##.####.#",  //
        "#.####.## ###      ### ##.####.#",  //
        "          ###      ###          ",  //
        "#.####.## ############ ##.####.#",  //
        "#.####.##              ##.####.#",  //
        "#.####.##.############.##.####.#",  //
        "#.......                .......#",  //
    };
    // Unless `standard_dots` is given, numbers of dots are not scaled.
    std::map<std::string, std::string> tuning{};
    // Pieces of the map's XML, and what to put in their place.
    std::map<std::string, std::string> edits{};
};

Game make_game(const Plan& plan = {});

class Trial {
public:
    explicit Trial(u16 level = 1, const Game& game = plain_game())
        : game_(game), ram_(game.power_on({.level = level}).value) {}

    static const Game& plain_game();

    const Game& game() const { return game_; }
    Ram& ram() { return ram_; }
    Memory& memory() { return ram_.as<Memory>(); }
    Round& round() { return memory().round; }
    World world() { return {game_.rules(), memory()}; }
    GridMover& hero() { return round().hero.mover; }
    Ghost& ghost(Role role = Role::leader) { return round().ghosts[index_of(role)]; }

    void hold(Pad pad, int frames = 1) {
        for (int frame = 0; frame < frames; ++frame) game_.step(ram_, {{pad}});
    }
    void wait(int frames) { hold({}, frames); }

    // Returns the frames that it took, or -1 if it never came true.
    int wait_until(const std::function<bool()>& done, int limit = 5000) {
        for (int frames = 1; frames <= limit; ++frames) {
            wait(1);
            if (done()) return frames;
        }
        return -1;
    }

    // Both put it at the centre of the cell.
    void place_hero(GridCell cell, Heading heading);
    void place_ghost(Role role, GridCell cell, Heading heading);
    // Walls the hero in, where no ghost can come.
    void hide_hero() { place_hero({0, 20}, Heading::left); }
    // Takes every ghost out of play.
    void bench_ghosts();
    void clear_dots();
    // Puts the tile under the hero, and runs the frame on which it is eaten.
    void feed(Tile tile = Tile::dot);

private:
    Game game_;
    Ram ram_;
};

}  // namespace sixty::maze
