#include "sixty/tools/loader/watcher.hpp"

#include "sixty/tools/system/file_log.hpp"

namespace sixty {

Watcher::Watcher(const Shelf& shelf, std::string cart)
    : thread_([this, &shelf, name = std::move(cart)](const std::stop_token& stop) {
          watch(shelf, name, stop);
      }) {}

std::optional<Watcher::News> Watcher::take_news() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(news_, std::nullopt);
}

void Watcher::watch(const Shelf& shelf, const std::string& cart, const std::stop_token& stop) {
    while (!stop.stop_requested()) {
        FileLog files;
        News news;
        try {
            files.note(Path(cart) / "cart.toml");
            news.game = shelf.observed_by([&](const Path& path) { files.note(path); }).open(cart);
        } catch (const std::exception& error) {
            news.error = ErrorText::of(error);
        }
        // What was packed from files that were still being saved is not worth showing.
        if (!files.any_changed()) {
            const std::scoped_lock lock(mutex_);
            news_ = std::move(news);
        }
        do {
            std::this_thread::sleep_for(std::chrono::milliseconds(40));
        } while (!stop.stop_requested() && !files.any_changed());
    }
}

}  // namespace sixty
