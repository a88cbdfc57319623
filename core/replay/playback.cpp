#include "sixty/core/replay/playback.hpp"

namespace sixty {

Input Playback::step(Console& console, Monitor* monitor) {
    const LoggedFrame logged = finished() ? LoggedFrame{} : log_[frame_];
    console.step(logged.input, Console::DrawCheck::on, monitor);
    ++frame_;
    if (!logged.sync || console.fault()) {
        ++unchecked_frames_;
    } else {
        sync_.check(frame_, logged.sync, sync_hash(console.ram()));
    }
    return logged.input;
}

std::optional<Fault> record_sync(InputLog& log, const Game& game, const Boot& boot) {
    Console console(game, boot);
    for (LoggedFrame& frame : log) {
        console.step(frame.input, Console::DrawCheck::off);
        frame.sync = console.fault() ? std::nullopt : std::optional(sync_hash(console.ram()));
    }
    return console.fault();
}

}  // namespace sixty
