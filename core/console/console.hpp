// A game and its state: what a host holds. It allocates nothing once it is built.
#pragma once

#include "sixty/core/console/game.hpp"
#include "sixty/core/video/picture_chip.hpp"

namespace sixty {

// All that a console remembers. Saving is a copy.
struct State {
    Ram ram;

    friend bool operator==(const State&, const State&) = default;
};

static_assert(Plain<State> && sizeof(State) <= 2560);

class Console {
public:
    explicit Console(Game game, const Boot& boot = {})
        : game_(std::move(game)), state_{game_.power_on(boot)} {}

    const Game& game() const { return game_; }
    const Ram& ram() const { return state_.ram; }
    Outcome outcome() const { return game_.outcome(ram()); }

    void step(Input input) { game_.step(state_.ram, input); }

    void render(Picture& picture, SpriteLimit limit = SpriteLimit::eight_a_line) const {
        Scene scene;
        game_.draw(ram(), scene);
        sixty::render(scene, picture, limit);
    }

    const State& save() const { return state_; }
    void load(const State& state) { state_ = state; }

private:
    Game game_;
    State state_;
};

}  // namespace sixty
