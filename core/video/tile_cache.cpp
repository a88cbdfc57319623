#include "sixty/core/video/tile_cache.hpp"

namespace sixty {
namespace {

// A cartridge's planes may overlap, so its size sets no useful limit on theirs.
constexpr usize most_cached_planes = 512;
constexpr u64 most_cached_bytes = 32 << 20;

template <class Record>
bool is_same_view(View<Record> left, View<Record> right) {
    return left.data() == right.data() && left.size() == right.size();
}

}  // namespace

bool unpack_far_row(const FarPlane& plane, usize row, usize column, usize count, TileRow to) {
    const View<FarTile> tiles = plane.tiles.subspan(row * plane.columns, plane.columns);
    const View<Pattern> patterns = plane.patterns;
    u64x2 any{};
    u8 palette = tiles[column].palette % 4 * 4;
    for (usize place = 0; place < count; ++place) {
        const FarTile tile = tiles[column];
        const u64x2 planes = transposed(pick(patterns, tile.pattern));
        write_at(&to.low[place * pattern_size], planes[0]);
        write_at(&to.high[place * pattern_size], planes[1]);
        // A blank tile takes its neighbour's palette, since a run of one palette is quicker to
        // paint.
        if ((planes[0] | planes[1]) != 0) palette = tile.palette % 4 * 4;
        to.palettes[place] = palette;
        any |= planes;
        if (++column == tiles.size()) column = 0;
    }
    return (any[0] | any[1]) != 0;
}

void UnpackedPlane::fill(const FarPlane& plane) const {
    for (usize number = 0; number < rows_of(plane); ++number)
        flags_[number] = unpack_far_row(plane, number, 0, across_, row(number)) ? 1 : 0;
}

TileCache::TileCache(View<PatternBank> banks, View<FarPlane> planes)
    : banks_(banks.first(std::min<usize>(banks.size(), ram_bank))),
      transposed_banks_(banks_.size()) {
    for (usize bank = 0; bank < banks_.size(); ++bank)
        std::transform(banks[bank].begin(), banks[bank].end(), transposed_banks_[bank].begin(),
                       transposed);

    usize size = 0;
    for (const FarPlane& plane : planes.first(std::min(planes.size(), most_cached_planes))) {
        if (!is_on(plane) || entry_for(plane) != nullptr) continue;
        const u64 bytes = UnpackedPlane::size_of(plane);
        if (size + bytes > most_cached_bytes) continue;
        entries_.insert(place_of(plane), {plane, size});
        size += bytes;
    }
    // Memory that is not initialised costs nothing until it is used.
    planes_.reset(new u8[size]);
}

const TransposedBank* TileCache::find(const PatternBank& bank) const {
    constexpr std::less<> before;
    if (before(&bank, banks_.data()) || !before(&bank, banks_.data() + banks_.size()))
        return nullptr;
    return &transposed_banks_[&bank - banks_.data()];
}

auto TileCache::place_of(const FarPlane& plane) const -> std::vector<Entry>::const_iterator {
    return std::partition_point(entries_.begin(), entries_.end(), [&](const Entry& entry) {
        return std::less<>()(entry.plane.tiles.data(), plane.tiles.data());
    });
}

const TileCache::Entry* TileCache::entry_for(const FarPlane& plane) const {
    for (auto entry = place_of(plane);
         entry != entries_.end() && entry->plane.tiles.data() == plane.tiles.data(); ++entry) {
        if (is_same_view(entry->plane.tiles, plane.tiles) &&
            is_same_view(entry->plane.patterns, plane.patterns) &&
            entry->plane.columns == plane.columns)
            return &*entry;
    }
    return nullptr;
}

u8* TileCache::find(const FarPlane& plane) const {
    const Entry* const entry = entry_for(plane);
    if (entry == nullptr) return nullptr;
    u8* const bytes = &planes_[entry->offset];
    // The web's C++ library has no <atomic>.
    u8 state = __atomic_load_n(&entry->state, __ATOMIC_ACQUIRE);
    if (state == empty && __atomic_compare_exchange_n(&entry->state, &state, filling, false,
                                                      __ATOMIC_ACQUIRE, __ATOMIC_ACQUIRE)) {
        UnpackedPlane(plane, bytes).fill(plane);
        __atomic_store_n(&entry->state, filled, __ATOMIC_RELEASE);
        return bytes;
    }
    return state == filled ? bytes : nullptr;
}

}  // namespace sixty
