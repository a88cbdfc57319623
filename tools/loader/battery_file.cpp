#include "sixty/tools/loader/battery_file.hpp"

#include "sixty/tools/formats/saves.hpp"
#include "sixty/tools/system/folder_lock.hpp"

namespace sixty {

BatteryFile::BatteryFile(Game game, Path file, Warn warn)
    : game_(std::move(game)),
      file_(std::move(file)),
      warn_(std::move(warn)),
      bytes_(game_.program().battery.size) {
    try {
        const FolderLock lock(file_.parent_path());
        bytes_ = read_stored().value_or(bytes_);
    } catch (const std::runtime_error& error) {
        is_off_ = true;
        warn_(fmt::format("{}. Until then, progress is not saved", error.what()));
    }
}

std::optional<std::vector<std::byte>> BatteryFile::read_stored() {
    has_unplaced_values_ = false;
    if (!exists(file_)) return std::nullopt;
    try {
        RestoredBattery stored = restore_battery(game_.program(), read_battery(file_));
        has_unplaced_values_ = !stored.is_whole;
        stored.bytes.resize(bytes_.size());
        return std::move(stored.bytes);
    } catch (const DamagedSave&) {
        warn_(fmt::format("The save was damaged, so a new one is begun. It is kept as {}",
                          set_aside(file_, "damaged").string()));
        return std::nullopt;
    }
}

void BatteryFile::follow(const Game& game) {
    bytes_ = restore_battery(game.program(), store_battery(game_.program(), bytes_)).bytes;
    bytes_.resize(game.program().battery.size);
    game_ = game;
}

void BatteryFile::keep(std::span<const std::byte> now) {
    if (is_off_ || std::ranges::equal(now, bytes_)) return;
    try {
        write(now);
        bytes_.assign(now.begin(), now.end());
        told_of_failure_ = false;
    } catch (const std::runtime_error& error) {
        if (!std::exchange(told_of_failure_, true))
            warn_(fmt::format("{}. Until then, progress is not saved", error.what()));
    }
}

// The merged bytes go only into the file. Changing the running game's RAM would break its replay.
void BatteryFile::write(std::span<const std::byte> now) {
    const FolderLock lock(file_.parent_path());
    const auto stored = read_stored();
    if (has_unplaced_values_) {
        const Path copy = unused_name(file_.string() + ".earlier", "");
        write_file(copy, read_file(file_));
        warn_(fmt::format(
            "The save held values that this version of the game has no field for. It is kept as {}",
            copy.string()));
    }
    if (!stored || *stored == bytes_ || std::ranges::equal(*stored, now))
        return write_battery(file_, store_battery(game_.program(), now));
    if (const auto merged = game_.merge_batteries(now, *stored))
        return write_battery(file_, store_battery(game_.program(), *merged));

    const Path own = unused_name(file_.string() + ".other", "");
    write_battery(own, store_battery(game_.program(), now));
    warn_(
        fmt::format("Another window has saved this game too, so both saves are kept. This window's "
                    "is {}. To go on from it next time, rename it to {}",
                    own.string(), file_.filename().string()));
    file_ = own;
}

}  // namespace sixty
