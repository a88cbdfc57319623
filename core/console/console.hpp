// A Console is a game together with its changing state, and is what a host runs. It allocates
// nothing once it is built. A fault stops it, with the state of the last good frame, until it is
// given another state.
#pragma once

#include "sixty/core/audio/sequencer.hpp"
#include "sixty/core/audio/sound_chip.hpp"
#include "sixty/core/console/game.hpp"

namespace sixty {

// A State is everything that a save state holds. It is plain data, so saving is a copy.
struct State {
    Ram ram;
    Sequencer sequencer{};
    SoundChip sound_chip{};
};

// State files hold these bytes as they are, so any change here needs a new version of the file
// formats.
static_assert(Plain<State> && sizeof(State) == 2220 && offset_of(&State::sound_chip) == 2080);

class Console {
public:
    explicit Console(Game game, const Boot& boot = {}, Monitor* monitor = nullptr)
        : game_(std::move(game)) {
        power_on(boot, monitor);
    }

    const Game& game() const { return game_; }
    const Ram& ram() const { return state_.ram; }
    // Returns writable RAM, for a front end that reads and writes it directly.
    Ram& poke() { return state_.ram; }
    Outcome outcome() const { return outcome_of(ram()); }
    const std::optional<Fault>& fault() const { return fault_; }

    void power_on(const Boot& boot, Monitor* monitor = nullptr);

    // Hosts differ in which frames they show. So that a fault in `draw` stops them all on the same
    // frame, a step tries `draw` too, unless the frame is known to be good.
    enum class DrawCheck : u8 { on, off };
    void step(Input input, DrawCheck check = DrawCheck::on, Monitor* monitor = nullptr);

    // Generates the sound of the frame just stepped. Call it once after each step, or not at all:
    // rules never read the sound state, so RAM is the same either way.
    void mix(Samples& samples);
    void render(Picture& picture, SpriteLimit limit = SpriteLimit::eight_a_line) const;

    const State& save() const { return state_; }
    void load(const State& state) {
        state_ = state;
        fault_.reset();
    }
    // Loads RAM without a sound state. The song continues from its position in RAM, while the sound
    // chip and any effects are reset.
    void seek(const Ram& to) { load(State{to}); }
    // Keeps the state and replaces the game, which must be a cartridge of the same program.
    void swap_game(Game game) { game_ = std::move(game); }

private:
    void step_unchecked(Input input, Monitor* monitor);
    void check_draw(Monitor* monitor);

    Game game_;
    State state_;
    std::optional<Fault> fault_;
};

}  // namespace sixty
