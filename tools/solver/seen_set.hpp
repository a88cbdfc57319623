// A set of 64-bit hashes in one open-addressed table, which is compact enough for the tens of
// millions that a search holds. It has no removal, and ignores each hash's top bit.
#pragma once

#include <utility>
#include <vector>

#include "sixty/core/base/integers.hpp"

namespace sixty::solver {

class SeenSet {
public:
    bool contains(u64 hash) const { return slots_[slot_for(hash)] != 0; }

    // Returns whether the hash was new.
    bool insert(u64 hash) {
        u64& slot = slots_[slot_for(hash)];
        if (slot != 0) return false;
        slot = stored(hash);
        if (2 * ++size_ > slots_.size()) {
            for (const u64 old : std::exchange(slots_, std::vector<u64>(2 * slots_.size()))) {
                if (old != 0) slots_[slot_for(old)] = old;
            }
        }
        return true;
    }

    // Returns the peak bytes of the next rehash, when the old and doubled tables both exist.
    usize memory() const { return 3 * slots_.size() * sizeof(u64); }

private:
    // Zero marks an empty slot, so every stored hash has its top bit set.
    static u64 stored(u64 hash) { return hash | u64{1} << 63; }

    usize slot_for(u64 hash) const {
        const usize mask = slots_.size() - 1;
        usize slot = hash & mask;
        while (slots_[slot] != 0 && slots_[slot] != stored(hash)) slot = (slot + 1) & mask;
        return slot;
    }

    std::vector<u64> slots_ = std::vector<u64>(1 << 10);
    usize size_ = 0;
};

}  // namespace sixty::solver
