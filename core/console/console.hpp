// A game and its state: what a host holds. It allocates nothing once it is built.
#pragma once

#include "sixty/core/audio/sequencer.hpp"
#include "sixty/core/audio/sound_chip.hpp"
#include "sixty/core/console/game.hpp"
#include "sixty/core/video/picture_chip.hpp"

namespace sixty {

// All that a console remembers. Saving is a copy.
struct State {
    Ram ram;
    Sequencer sequencer{};
    SoundChip sound_chip{};
};

// State files hold these bytes as they are, so any change here needs a new version of those.
static_assert(Plain<State> && sizeof(State) == 2220 && offset_of(&State::sound_chip) == 2080);

class Console {
public:
    explicit Console(Game game, const Boot& boot = {})
        : game_(std::move(game)), state_{game_.power_on(boot)} {}

    const Game& game() const { return game_; }
    const Ram& ram() const { return state_.ram; }
    // For a front end that reads and writes RAM itself.
    Ram& poke() { return state_.ram; }
    Outcome outcome() const { return outcome_of(ram()); }

    void step(Input input) {
        if (input.reset || input.power) seek(ram());
        game_.step(state_.ram, input);
    }

    // The sound of the frame just stepped. Call it once after each step, or not at all: rules never
    // read the sound state, so RAM is the same either way.
    void mix(Samples& samples) {
        const auto& system = ram().as<System>();
        state_.sound_chip.run_frame(
            state_.sequencer.run_frame(game_.cartridge().score(), system.sound, system.frame),
            samples);
    }

    void render(Picture& picture, SpriteLimit limit = SpriteLimit::eight_a_line) const {
        Scene scene;
        game_.draw(ram(), scene);
        sixty::render(scene, picture, limit);
    }

    const State& save() const { return state_; }
    void load(const State& state) { state_ = state; }
    // For another cartridge of the same program.
    void swap_game(Game game) { game_ = std::move(game); }
    // Takes RAM alone. The song goes on from where RAM says it is, and the chip restarts.
    void seek(const Ram& to) { state_ = State{to}; }

private:
    Game game_;
    State state_;
};

}  // namespace sixty
