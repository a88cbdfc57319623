#include "sixty/core/cpu/memory_map.hpp"

#include <algorithm>

namespace sixty::cpu {

bool MemoryMap::widen_window(u32 address, u32 size) {
    constexpr usize chunk = 512;
    const std::span<std::byte> region = zeroed_[address >> region_shift];
    const u32 base = region_start(address);
    const usize offset = address - base;
    if (region.empty() || u64{offset} + size > region.size()) return false;

    // The window grows from [first, last) to [new_first, new_last) in whole chunks.
    const Window<std::byte> window = writable_window(address);
    const usize first = window.size == 0 ? offset : window.start - base;
    const usize last = first + static_cast<usize>(window.size);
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
