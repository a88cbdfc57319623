// Packs a cartridge again, on a thread of its own, whenever a file that went into it changes.
#pragma once

#include <mutex>
#include <optional>
#include <thread>

#include "sixty/tools/loader/game_loader.hpp"
#include "sixty/tools/system/error.hpp"

namespace sixty {

class Watcher {
public:
    struct Repacked {
        std::optional<Game> game;
        ErrorText error;  // If there is no game.
    };

    // The first news is of the cartridge as it is now.
    Watcher(const GameLoader& loader, std::string cart);

    // The latest, if there is any that has not been taken.
    std::optional<Repacked> take_repacked();

private:
    void watch(const GameLoader& loader, const std::string& cart, const std::stop_token& stop);

    std::mutex mutex_;
    std::optional<Repacked> repacked_;
    std::jthread thread_;
};

}  // namespace sixty
