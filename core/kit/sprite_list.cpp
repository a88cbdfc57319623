#include "sixty/core/kit/sprite_list.hpp"

#include <algorithm>
#include <numeric>

#include "sixty/core/kit/animation.hpp"

namespace sixty {
namespace {

constexpr int piece_width = pattern_size;
constexpr int piece_height = 2 * pattern_size;

// A sprite cannot start left of column 0 or above line 1, so the pixels of one that would are
// shifted within its patterns. It then slides off those edges as it does off the other two.
TallPattern shifted(const TallPattern& patterns, u8 flags, int left, int up) {
    const int from_x = (flags & Sprite::flip_x) != 0 ? -left : left;
    const int from_y = (flags & Sprite::flip_y) != 0 ? -up : up;
    TallPattern result;
    for (int y = std::max(0, -from_y); y < std::min(piece_height, piece_height - from_y); ++y) {
        const Pattern& source = patterns[(y + from_y) / pattern_size];
        for (int x = std::max(0, -from_x); x < std::min(piece_width, piece_width - from_x); ++x) {
            result[y / pattern_size].paint(x, y % pattern_size,
                                           source.pixel(x + from_x, (y + from_y) % pattern_size));
        }
    }
    return result;
}

}  // namespace

void SpriteList::add_frame(usize animation, u32 time, int x, int y, SpriteStyle style) {
    for (const SpritePiece& piece : pieces_at(*art_, animation, time)) {
        const int left = style.mirrored ? x - piece.x - piece_width : x + piece.x;
        const int top = style.upside_down ? y - piece.y - piece_height : y + piece.y;
        if (left <= -piece_width || left >= screen_width || top <= 1 - piece_height ||
            top >= screen_height || count_ == entries_.size()) {
            continue;
        }
        const int flags = (style.palette.value_or(piece.palette) & Sprite::palette_bits) |
                          (style.behind_tiles ? Sprite::behind : 0) |
                          (style.mirrored ? Sprite::flip_x : 0) |
                          (style.upside_down ? Sprite::flip_y : 0);
        entries_[count_++] = {static_cast<i16>(left), static_cast<i16>(top), piece.patterns,
                              static_cast<u8>(flags)};
    }
}

void SpriteList::take_turns(u32 frame) {
    if (count_ <= sprites_per_line) return;
    // The spare lines let every sprite count itself on all of its own, which is one vector's work.
    std::array<u8, screen_height + piece_height> on_line{};
    const auto lines_of = [&](const Entry& entry) {
        const int top = std::max<int>(entry.top, 1);
        return std::span(on_line).subspan(top, std::min(piece_height, screen_height - top));
    };
    for (const Entry& entry : std::span(entries_).first(count_)) {
        u8* const lines = lines_of(entry).data();
        for (int line = 0; line < piece_height; ++line) ++lines[line];
    }
    u8 most = 0;
    for (int line = 0; line < screen_height; ++line) most = std::max(most, on_line[line]);
    if (most <= sprites_per_line && count_ <= scene_->sprites.size()) return;

    std::array<u8, most_entries> rivals{};
    usize count = 0;
    for (usize slot = pinned_; slot < count_; ++slot) {
        const std::span<u8> lines = lines_of(entries_[slot]);
        if (count_ > scene_->sprites.size() ||
            *std::max_element(lines.begin(), lines.end()) > sprites_per_line) {
            rivals[count++] = static_cast<u8>(slot);
        }
    }
    if (count == 0) return;

    // The competing sprites rotate by a stride near half their count, which keeps each one's
    // flicker short. The stride is coprime with the count, so every sprite reaches the front in
    // turn.
    usize stride = count / 2;
    while (std::gcd(stride, count) != 1) ++stride;
    const auto before = entries_;
    for (usize place = 0; place < count; ++place)
        entries_[rivals[place]] = before[rivals[(frame % count * stride + place) % count]];
}

void SpriteList::finish(u32 frame) {
    take_turns(frame);
    scene_->tall_sprites = true;
    for (usize slot = 0; slot < std::min(count_, scene_->sprites.size()); ++slot) {
        const Entry& entry = entries_[slot];
        const int left = std::max<int>(entry.left, 0);
        const int top = std::max<int>(entry.top, 1);
        TallPattern patterns = art_->sprite_patterns[entry.patterns];
        if (left != entry.left || top != entry.top) {
            patterns = shifted(patterns, entry.flags, left - entry.left, top - entry.top);
        }
        std::copy(patterns.begin(), patterns.end(), &scene_->pattern_ram[2 * slot]);
        // An odd tile number selects pattern table 1, which holds pattern RAM.
        scene_->sprites[slot] = {static_cast<u8>(top - 1), static_cast<u8>(2 * slot + 1),
                                 entry.flags, static_cast<u8>(left)};
    }
}

}  // namespace sixty
