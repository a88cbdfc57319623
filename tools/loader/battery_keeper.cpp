#include "sixty/tools/loader/battery_keeper.hpp"

#include "sixty/tools/formats/saves.hpp"
#include "sixty/tools/system/error.hpp"

namespace sixty {

Path save_file(const Game& game, const Path& folder, const std::string& ending) {
    if (folder.empty()) throw Error("there is no folder for saves. Set HOME or XDG_DATA_HOME");
    const u64 title_hash = hash_bytes(std::as_bytes(std::span(game.cartridge().title())));
    return folder / fmt::format("{}-{:08x}{}", game.program().name, title_hash >> 32, ending);
}

BatteryKeeper::BatteryKeeper(const Game& game, const Path& folder, Warn warn)
    : warn_(std::move(warn)) {
    attempt([&] {
        file_ = save_file(game, folder, ".sav");
        if (exists(file_)) bytes_ = read_battery(file_);
    });
    bytes_.resize(game.program().battery.size);
}

void BatteryKeeper::keep(std::span<const std::byte> now) {
    if (given_up_ || std::ranges::equal(now, bytes_)) return;
    bytes_.assign(now.begin(), now.end());
    attempt([&] { write_battery(file_, bytes_); });
}

void BatteryKeeper::attempt(const std::function<void()>& work) {
    try {
        work();
    } catch (const std::runtime_error& error) {
        given_up_ = true;
        warn_(fmt::format("{}. Until then, progress is not saved", error.what()));
    }
}

}  // namespace sixty
