#include "sixty/core/console/battery.hpp"

#include "sixty/core/console/ram_migration.hpp"

namespace sixty {

Ram ram_with_battery(const ProgramTables& program, std::span<const std::byte> bytes) {
    Ram ram;
    std::copy_n(bytes.begin(), std::min(bytes.size(), program.battery.size),
                &ram.bytes[program.battery.offset]);
    return ram;
}

StoredBattery store_battery(const ProgramTables& program, std::span<const std::byte> bytes) {
    if (bytes.empty()) return {};
    return {{bytes.begin(), bytes.end()},
            list_named_values(program.ram, ram_with_battery(program, bytes), program.battery)};
}

RestoredBattery restore_battery(const ProgramTables& program, const StoredBattery& stored) {
    if (stored.named_values.empty() || store_battery(program, stored.bytes) == stored)
        return {stored.bytes};
    Ram ram = ram_with_battery(program, stored.bytes);
    const bool is_whole =
        restore_named_values(stored.named_values, program.ram, {}, ram, program.battery);
    const auto bytes = std::span(ram.bytes).subspan(program.battery.offset, program.battery.size);
    return {{bytes.begin(), bytes.end()}, is_whole};
}

}  // namespace sixty
