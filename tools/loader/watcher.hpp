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
        ErrorText error;  // Set when `game` is empty.
    };

    // Starts packing at once, so the first result arrives even if no file changes.
    Watcher(const GameLoader& loader, std::string cart);

    // Returns the latest result, or nothing if there has been none since the last call.
    std::optional<Repacked> take_repacked();

private:
    void watch(const GameLoader& loader, const std::string& cart, const std::stop_token& stop);

    std::mutex mutex_;
    std::optional<Repacked> repacked_;
    std::jthread thread_;
};

}  // namespace sixty
