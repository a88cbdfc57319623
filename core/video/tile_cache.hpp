// Holds art that never changes, such as a cartridge's, in the form of strips. It only saves time:
// the picture chip works out on the spot whatever is not here, and paints the same pixels.
// Art is recognised by its address, so it must outlive the cache. Any threads may share a cache.
#pragma once

#include <memory>
#include <vector>

#include "sixty/core/video/strip.hpp"

namespace sixty {

using TransposedBank = std::array<u64x2, std::tuple_size_v<PatternBank>>;

inline bool is_on(const FarPlane& plane) {
    return plane.columns > 0 && std::ssize(plane.tiles) >= plane.columns && !plane.patterns.empty();
}

// Writes `count` tiles of a far plane's row, from `column` on and wrapping round. Returns whether
// any pixel is opaque.
bool unpack_far_row(const FarPlane& plane, usize row, usize column, usize count, TileRow to);

// A whole far plane, unpacked. Each row goes on for a screen past its end, so no strip wraps.
class UnpackedPlane {
public:
    // This is no plane.
    UnpackedPlane() = default;
    // The bytes are a flag for each row, which is 0 if it is blank, then every tile's palette, and
    // then each row's two planes. Rows start at `column`.
    UnpackedPlane(const FarPlane& plane, u8* bytes, usize column = 0)
        : flags_(bytes), across_(tiles_across(plane)) {
        u8* const palettes = bytes + rows_of(plane);
        u8* const low = palettes + rows_of(plane) * across_ + column * pattern_size;
        first_ = {low, low + across_ * pattern_size, palettes + column};
    }

    static u64 size_of(const FarPlane& plane) {
        return u64{rows_of(plane)} * (1 + u64{tiles_across(plane)} * (1 + sizeof(Pattern)));
    }

    explicit operator bool() const { return flags_ != nullptr; }
    bool is_blank(usize row) const { return flags_[row] == 0; }
    TileRow row(usize number) const {
        const usize tiles = number * across_;
        return {first_.low + tiles * sizeof(Pattern), first_.high + tiles * sizeof(Pattern),
                first_.palettes + tiles};
    }
    void fill(const FarPlane& plane) const;

private:
    static usize rows_of(const FarPlane& plane) { return plane.tiles.size() / plane.columns; }
    static usize tiles_across(const FarPlane& plane) {
        return plane.columns + tiles_in_a_strip - 1;
    }

    u8* flags_ = nullptr;
    usize across_ = 0;
    TileRow first_{};
};

class TileCache {
public:
    TileCache() = default;
    // Only a plane's tiles, patterns and columns count.
    TileCache(View<PatternBank> banks, View<FarPlane> planes);

    // Each returns null for art that is not in the cache.
    const TransposedBank* find(const PatternBank& bank) const;
    // A plane is unpacked when it is first shown, since a large game has megabytes of them and many
    // tools never draw. This neither allocates nor waits for another thread.
    u8* find(const FarPlane& plane) const;

private:
    enum State : u8 { empty, filling, filled };
    struct Entry {
        FarPlane plane;
        usize offset = 0;
        mutable u8 state = empty;  // This is read and written atomically.
    };

    // Returns the first entry whose tiles do not come before the plane's.
    std::vector<Entry>::const_iterator place_of(const FarPlane& plane) const;
    const Entry* entry_for(const FarPlane& plane) const;

    View<PatternBank> banks_;
    std::vector<TransposedBank> transposed_banks_;
    std::vector<Entry> entries_;  // In the order of their tiles' addresses.
    std::unique_ptr<u8[]> planes_;
};

}  // namespace sixty
