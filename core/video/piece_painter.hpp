// Paints the pieces of sprites. This is a part of painters.hpp.

// A vector holds two or four rows of a sprite.
inline constexpr usize rows_in_a_vector = sizeof(Bytes) / pattern_size;

// Returns 0xFF for each pixel whose bit in the plane is 0, in the rows from `top` down.
inline Bytes zero_bits(Bytes plane, usize top, u64 bits) {
    const Bytes rows = look_up(plane, Bytes(load(&quotients<pattern_size>[top * pattern_size])));
    return Bytes(Bytes(Words(rows) & bits) == 0);
}

template <usize Height>
void paint_piece(const Piece& piece, const Palettes& palettes, Picture& picture) {
    const Colour* const palette = &palettes[4 * (piece.flags & Sprite::palette_bits)];
    const Bytes first = (Bytes{} + palette[1]) % colour_count;
    const Bytes second = (Bytes{} + palette[2]) % colour_count;
    const Bytes third = (Bytes{} + palette[3]) % colour_count;
    const Bytes low = repeated(piece.low);
    const Bytes high = repeated(piece.high);
    const u64 bits = piece.bits;
    const bool is_behind = (piece.flags & Sprite::behind) != 0;
    u8* const corner = reinterpret_cast<u8*>(&picture) + piece.y * screen_width + piece.x;
#pragma GCC unroll 8
    for (usize top = 0; top < Height; top += rows_in_a_vector) {
        u8* const lines = corner + top * screen_width;
        const Bytes no_low = zero_bits(low, top, bits);
        const Bytes no_high = zero_bits(high, top, bits);
        Bytes pixels = select(no_high, select(no_low, Bytes(read_rows(lines)), first),
                              select(no_low, second, third));
        if (is_behind) [[unlikely]] {
            const Bytes in_view = zero_bits(repeated(piece.hidden), top, bits_in_order);
            pixels = select(in_view | (no_low & no_high), pixels,
                            Bytes(load(reinterpret_cast<const u8*>(&piece.under[top]))));
        }
#pragma GCC unroll 4
        for (usize row = 0; row < rows_in_a_vector; ++row)
            write_at(lines + row * screen_width, Words(pixels)[row]);
    }
}

// NOLINTNEXTLINE(misc-definitions-in-headers): each inclusion is in a namespace of its own.
void paint_pieces(View<Piece> pieces, const Scene& scene, Picture& picture) {
    for (usize number = pieces.size(); number-- > 0;) {
        if (scene.tall_sprites) {
            paint_piece<tallest_sprite>(pieces[number], scene.sprite_palettes, picture);
        } else {
            paint_piece<pattern_size>(pieces[number], scene.sprite_palettes, picture);
        }
    }
}
