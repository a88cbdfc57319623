#include "sixty/core/cpu/memory_map.hpp"

#include <algorithm>

namespace sixty::cpu {

void MemoryMap::map_read_only(u32 start, std::span<const std::byte> bytes) {
    tables_.reads[start >> region_shift] = {bytes.data(), start, static_cast<u32>(bytes.size())};
}

void MemoryMap::map_writable(u32 start, std::span<std::byte> bytes) {
    map_read_only(start, bytes);
    tables_.writes[start >> region_shift] = {bytes.data(), start, static_cast<u32>(bytes.size())};
}

void MemoryMap::map_zeroed(u32 start, std::span<std::byte> bytes) {
    zeroed_[start >> region_shift] = bytes;
}

bool MemoryMap::widen_window(u32 address, u32 size) {
    constexpr usize chunk = 512;
    const std::span<std::byte> region = zeroed_[address >> region_shift];
    const u32 base = region_start(address);
    const usize offset = address - base;
    if (region.empty() || u64{offset} + size > region.size()) return false;

    // The window grows from [first, last) to [new_first, new_last) in whole chunks.
    const Window<std::byte>& window = tables_.writes[address >> region_shift];
    const usize first = window.size == 0 ? offset : window.start - base;
    const usize last = first + window.size;
    const usize new_first = std::min(first, offset / chunk * chunk);
    const usize new_last =
        std::max(last, std::min((offset + size + chunk) / chunk * chunk, region.size()));
    std::fill(region.data() + new_first, region.data() + first, std::byte{});
    std::fill(region.data() + last, region.data() + new_last, std::byte{});
    map_writable(base + static_cast<u32>(new_first),
                 region.subspan(new_first, new_last - new_first));
    return true;
}

}  // namespace sixty::cpu
