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
        u64 size = 0;
    };

    // Each region's window. With an array for each field, a look-up needs no multiplication.
    struct Tables {
        std::array<u64, region_count> writable_sizes{};  // A read-only region has 0.
        std::array<u64, region_count> sizes{};
        std::array<u32, region_count> starts{};
        std::array<const std::byte*, region_count> bytes{};
    };

    static constexpr u32 region_start(u32 address) {
        return address >> region_shift << region_shift;
    }

    // In each of these, `start` is the first address of a region. The bytes must outlive the map.
    void map_read_only(u32 start, std::span<const std::byte> bytes) { set_window(start, bytes, 0); }
    void map_writable(u32 start, std::span<std::byte> bytes) {
        set_window(start, bytes, bytes.size());
    }
    // The region is writable, and reads as zeros until it is written, whatever the bytes held. They
    // are cleared only as the program reaches them, so a large stack costs a short call nothing.
    void map_zeroed(u32 start, std::span<std::byte> bytes) {
        zeroed_[start >> region_shift] = bytes;
    }

    // Returns the host address of those bytes, or null if the CPU may not read them all.
    const std::byte* readable(u32 address, u32 size) {
        if (!readable_window(address).covers(address, size)) [[unlikely]] {
            if (!widen_window(address, size)) return nullptr;
        }
        return readable_window(address).at(address);
    }
    // Returns the host address of those bytes, or null if the CPU may not write them all.
    std::byte* writable(u32 address, u32 size) {
        if (!writable_window(address).covers(address, size)) [[unlikely]] {
            if (!widen_window(address, size)) return nullptr;
        }
        return writable_window(address).at(address);
    }

    // An access that this does not cover must go through `readable`, which may widen it.
    Window<const std::byte> readable_window(u32 address) const {
        const u32 region = address >> region_shift;
        return {tables_.bytes[region], tables_.starts[region], tables_.sizes[region]};
    }
    // Recompiled code looks windows up for itself.
    const Tables& tables() const { return tables_; }

private:
    Window<std::byte> writable_window(u32 address) const {
        const u32 region = address >> region_shift;
        // Bytes that were mapped as constant have no writable size, so the cast is safe.
        // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast)
        return {const_cast<std::byte*>(tables_.bytes[region]), tables_.starts[region],
                tables_.writable_sizes[region]};
    }

    void set_window(u32 start, std::span<const std::byte> bytes, usize writable_size) {
        const u32 region = start >> region_shift;
        tables_.writable_sizes[region] = writable_size;
        tables_.sizes[region] = bytes.size();
        tables_.starts[region] = start;
        tables_.bytes[region] = bytes.data();
    }

    // Clears more of a zeroed region, so that its window covers the access. Returns false if the
    // access is not inside such a region.
    [[gnu::noinline]] bool widen_window(u32 address, u32 size);

    Tables tables_;
    std::array<std::span<std::byte>, region_count> zeroed_{};
};

}  // namespace sixty::cpu
