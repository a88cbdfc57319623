#include "sixty/core/console/console.hpp"

namespace sixty {

void Console::power_on(const Boot& boot, Monitor* monitor) {
    const HookResult<Ram> started = game_.power_on(boot, monitor);
    seek(started.value);
    fault_ = started.fault;
    if (game_.program().can_fault()) check_draw(monitor);
}

void Console::step(Input input, DrawCheck check, Monitor* monitor) {
    if (fault_) return;
    if (!game_.program().can_fault()) return step_unchecked(input, monitor);
    const State last_good = state_;
    step_unchecked(input, monitor);
    if (check == DrawCheck::on) check_draw(monitor);
    if (fault_) state_ = last_good;
}

void Console::step_unchecked(Input input, Monitor* monitor) {
    if (input.reset || input.power) seek(ram());
    if (const auto fault = game_.step(state_.ram, input, monitor)) fault_ = fault;
}

void Console::check_draw(Monitor* monitor) {
    if (fault_) return;
    Scene scene;
    fault_ = game_.draw(ram(), scene, monitor);
}

void Console::mix(Samples& samples) {
    if (fault_) return samples.fill(0);
    const auto& system = ram().as<System>();
    state_.sound_chip.run_frame(
        state_.sequencer.run_frame(game_.cartridge().score(), system.sound, system.frame), samples);
}

void Console::render(Picture& picture, SpriteLimit limit) const {
    game_.render(ram(), picture, limit);
}

}  // namespace sixty
