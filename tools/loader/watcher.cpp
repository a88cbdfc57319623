#include "sixty/tools/loader/watcher.hpp"

#include "sixty/tools/system/file_log.hpp"

namespace sixty {

Watcher::Watcher(const GameLoader& loader, std::string cart)
    : thread_([this, &loader, name = std::move(cart)](const std::stop_token& stop) {
          watch(loader, name, stop);
      }) {}

std::optional<Watcher::Repacked> Watcher::take_repacked() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(repacked_, std::nullopt);
}

void Watcher::watch(const GameLoader& loader, const std::string& cart,
                    const std::stop_token& stop) {
    while (!stop.stop_requested()) {
        FileLog files;
        Repacked repacked;
        try {
            files.note(Path(cart) / "cart.toml");
            repacked.game =
                loader.observed_by([&](const Path& path) { files.note(path); }).open(cart);
        } catch (const std::exception& error) {
            repacked.error = ErrorText::of(error);
        }
        // The result is dropped if a file changed during packing, since it may have been half
        // saved.
        if (!files.any_changed()) {
            const std::scoped_lock lock(mutex_);
            repacked_ = std::move(repacked);
        }
        do {
            std::this_thread::sleep_for(std::chrono::milliseconds(40));
        } while (!stop.stop_requested() && !files.any_changed());
    }
}

}  // namespace sixty
