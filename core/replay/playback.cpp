#include "sixty/core/replay/playback.hpp"

namespace sixty {

Input Playback::step(Console& console) {
    const LoggedFrame logged = finished() ? LoggedFrame{} : log_[frame_];
    console.step(logged.input);
    ++frame_;
    if (!logged.sync) {
        ++unchecked_frames_;
    } else if (!first_desync_ && *logged.sync != sync_hash(console.ram())) {
        first_desync_ = frame_;
    }
    return logged.input;
}

void record_sync(InputLog& log, const Game& game, const Boot& boot) {
    Ram ram = game.power_on(boot);
    for (LoggedFrame& frame : log) {
        game.step(ram, frame.input);
        frame.sync = sync_hash(ram);
    }
}

}  // namespace sixty
