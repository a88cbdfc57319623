// Paints clipped sprites. This is a part of painters.hpp.

// A vector holds two or four rows of a sprite.
inline constexpr usize rows_in_a_vector = sizeof(Bytes) / pattern_size;

// Returns 0xFF for each pixel whose bit in the plane is 0, in the rows from `top` down.
inline Bytes zero_bits(Bytes plane, usize top, u64 bits) {
    const Bytes rows = look_up(plane, Bytes(load(&quotients<pattern_size>[top * pattern_size])));
    return Bytes(Bytes(Words(rows) & bits) == 0);
}

template <usize Height>
void paint_clipped_sprite(const ClippedSprite& sprite, const Palettes& palettes, Picture& picture) {
    const Colour* const palette = &palettes[4 * (sprite.flags & Sprite::palette_bits)];
    const Bytes first = (Bytes{} + palette[1]) % colour_count;
    const Bytes second = (Bytes{} + palette[2]) % colour_count;
    const Bytes third = (Bytes{} + palette[3]) % colour_count;
    const Bytes low = repeated(sprite.low);
    const Bytes high = repeated(sprite.high);
    const u64 bits = sprite.bits;
    const bool is_behind = (sprite.flags & Sprite::behind) != 0;
    u8* const corner = reinterpret_cast<u8*>(&picture) + sprite.y * screen_width + sprite.x;
#pragma GCC unroll 8
    for (usize top = 0; top < Height; top += rows_in_a_vector) {
        u8* const lines = corner + top * screen_width;
        const Bytes no_low = zero_bits(low, top, bits);
        const Bytes no_high = zero_bits(high, top, bits);
        Bytes pixels = select(no_high, select(no_low, Bytes(read_rows(lines)), first),
                              select(no_low, second, third));
        if (is_behind) [[unlikely]] {
            const Bytes in_view = zero_bits(repeated(sprite.hidden), top, bits_in_order);
            pixels = select(in_view | (no_low & no_high), pixels,
                            Bytes(load(reinterpret_cast<const u8*>(&sprite.under[top]))));
        }
#pragma GCC unroll 4
        for (usize row = 0; row < rows_in_a_vector; ++row)
            write_at(lines + row * screen_width, Words(pixels)[row]);
    }
}

// NOLINTNEXTLINE(misc-definitions-in-headers): each inclusion is in a namespace of its own.
void paint_clipped_sprites(View<ClippedSprite> sprites, const Scene& scene, Picture& picture) {
    for (usize number = sprites.size(); number-- > 0;) {
        if (scene.tall_sprites) {
            paint_clipped_sprite<tallest_sprite>(sprites[number], scene.sprite_palettes, picture);
        } else {
            paint_clipped_sprite<pattern_size>(sprites[number], scene.sprite_palettes, picture);
        }
    }
}
