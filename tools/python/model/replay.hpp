// Plays a movie file on a new Session, a frame at a time, and checks it as `sixty replay` does.
#pragma once

#include "sixty/tools/python/model/session.hpp"

namespace sixty::python {

// A desync is a check that failed, and not bad input, so it is no Error.
class Desync : public std::runtime_error {
    using std::runtime_error::runtime_error;
};

class Replay {
public:
    // The new session has the game of `like`, or else the released cartridge of that game that the
    // movie was made on.
    Replay(const Session& like, Path path, const StartOptions& options, bool ignore_sync);
    Replay(const Replay&) = delete;
    Replay& operator=(const Replay&) = delete;

    const std::shared_ptr<Session>& session() const { return session_; }
    // These are the warnings that the command line would print.
    const std::vector<std::string>& notices() const { return notices_; }
    usize frames() const { return log_.size(); }

    // Throws a Desync on the first frame that differs from the sync record.
    void step();

private:
    Path path_;
    bool ignore_sync_;
    std::vector<std::string> notices_;
    std::shared_ptr<Session> session_;
    InputLog log_;
    Playback playback_{{}};
};

}  // namespace sixty::python
