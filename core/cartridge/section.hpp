// Reads one section of a cartridge in place. The console and the entry code in tools/sdk share it.
#pragma once

#include <tuple>

#include "sixty/core/base/block.hpp"
#include "sixty/core/base/table.hpp"

namespace sixty {

// Points `table` at the front of `section`, and removes it from there.
template <Plain Record>
bool take_table(std::span<const std::byte>& section, View<Record>& table) {
    static_assert(alignof(Record) <= alignof(u32));
    if (section.empty()) return true;
    const u32 count = *reinterpret_cast<const u32*>(section.data());
    section = section.subspan(sizeof count);
    if (count > section.size() / sizeof(Record)) return false;
    table = {reinterpret_cast<const Record*>(section.data()), count};
    section = section.subspan((table.size_bytes() + sizeof(u32) - 1) / sizeof(u32) * sizeof(u32));
    return true;
}

// The section must start on a multiple of four bytes. Returns whether it is exactly those tables.
template <class Tables>
bool read_section(std::span<const std::byte> section, Tables& tables) {
    const auto take_all = [&](auto&... table) { return (take_table(section, table) && ...); };
    return section.size() % sizeof(u32) == 0 && std::apply(take_all, tables.in_order()) &&
           section.empty();
}

}  // namespace sixty
