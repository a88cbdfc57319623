// This is the CPU's address space. The top four bits of an address choose one of 16 regions, and
// each region is a block of the host's memory that starts at the region's first address. Any other
// access fails. An access need not be aligned. There is no paging, and there are no devices.
#pragma once

#include <array>
#include <span>

#include "sixty/core/base/integers.hpp"

namespace sixty::cpu {

class MemoryMap {
public:
    static constexpr int region_shift = 28;
    static constexpr usize region_count = usize{1} << (32 - region_shift);

    // The part of a region that is ready for use. It can grow, but it never moves or shrinks.
    template <class Byte>
    struct Window {
        bool covers(u32 address, u32 count) const { return u64{address - start} + count <= size; }
        Byte* at(u32 address) const { return bytes + (address - start); }

        Byte* bytes = nullptr;
        u32 start = 0;
        u32 size = 0;
    };

    template <class Byte>
    using Windows = std::array<Window<Byte>, region_count>;

    // Each region's window. Where a region can be written, its two windows are the same.
    struct Tables {
        Windows<const std::byte> reads{};
        Windows<std::byte> writes{};
    };

    static constexpr u32 region_start(u32 address) {
        return address >> region_shift << region_shift;
    }

    // In each of these, `start` is the first address of a region. The bytes must outlive the map.
    void map_read_only(u32 start, std::span<const std::byte> bytes);
    void map_writable(u32 start, std::span<std::byte> bytes);
    // The region is writable, and reads as zeros until it is written, whatever the bytes held. They
    // are cleared only as the program reaches them, so a large stack costs a short call nothing.
    void map_zeroed(u32 start, std::span<std::byte> bytes);

    // Returns the host address of those bytes, or null if the CPU may not read them all.
    const std::byte* readable(u32 address, u32 size) { return find(tables_.reads, address, size); }
    // Returns the host address of those bytes, or null if the CPU may not write them all.
    std::byte* writable(u32 address, u32 size) { return find(tables_.writes, address, size); }
    // Returns the window so that many accesses to one region need only one look-up. An access that
    // it does not cover must go through `readable` or `writable`.
    Window<std::byte> writable_window(u32 address) const {
        return tables_.writes[address >> region_shift];
    }
    // Recompiled code looks windows up for itself.
    const Tables& tables() const { return tables_; }

private:
    template <class Byte>
    Byte* find(const Windows<Byte>& windows, u32 address, u32 size) {
        const Window<Byte>& window = windows[address >> region_shift];
        if (!window.covers(address, size)) [[unlikely]] {
            if (!widen_window(address, size)) return nullptr;
        }
        return window.at(address);
    }

    // Clears more of a zeroed region, so that its window covers the access. Returns false if the
    // access is not inside such a region.
    [[gnu::noinline]] bool widen_window(u32 address, u32 size);

    Tables tables_;
    std::array<std::span<std::byte>, region_count> zeroed_{};
};

}  // namespace sixty::cpu
