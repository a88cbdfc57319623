// Packs a cartridge again, on a thread of its own, whenever a file that went into it changes.
#pragma once

#include <mutex>
#include <optional>
#include <thread>

#include "sixty/tools/loader/shelf.hpp"
#include "sixty/tools/system/error.hpp"

namespace sixty {

class Watcher {
public:
    struct News {
        std::optional<Game> game;
        ErrorText error;  // If there is no game.
    };

    // The first news is of the cartridge as it is now.
    Watcher(const Shelf& shelf, std::string cart);

    // The latest, if there is any that has not been taken.
    std::optional<News> take_news();

private:
    void watch(const Shelf& shelf, const std::string& cart, const std::stop_token& stop);

    std::mutex mutex_;
    std::optional<News> news_;
    std::jthread thread_;
};

}  // namespace sixty
