#include "sixty/tools/packer/map_art.hpp"

#include "sixty/tools/packer/far_planes.hpp"
#include "sixty/tools/packer/tile_pictures.hpp"

namespace sixty {
namespace {

constexpr int block_size = 16;  // The side, in pixels, of the block that shares a palette.

constexpr usize max_tiles_over_a_cell = 16;

using Parts = std::vector<TilePart>;

class MapArtPacker {
public:
    MapArtPacker(Packing& packing, const MapGrid& grid, MapUse use)
        : packing_(packing), grid_(grid), use_(use), cells_(grid.stacks.size()) {
        if (use == MapUse::screen || packing.schema().text_over_maps)
            patterns_ = packing.font.patterns;
        plan_.reserve(0, packing.font.colours);
    }

    MapArt pack() {
        MapArt map;
        map.columns = static_cast<u16>(grid_.columns);
        map.rows = static_cast<u16>(grid_.rows);
        map.cell_size = static_cast<u16>(grid_.cell_size);
        if (grid_.source.background)
            map.backdrop = nearest_colour(Rgba::opaque(*grid_.source.background));
        packing_.problems.attempt(
            [&] { map.far_planes = pack_far_planes(packing_, grid_.source); });

        const bool whole = packing_.problems.attempt([&] {
            each_cell([&](int column, int row) { spread_tiles(column, row); });
            find_kind_tiles();
        });
        if (!whole || !plan_palettes()) return map;

        std::vector<CellArt> cells;
        each_cell([&](int column, int row) {
            const u8 palette = plan_.palette_for(block_colours(column, row));
            cells.push_back({metatile(cell(column, row).whole, palette),
                             metatile(cell(column, row).scenery, palette)});
        });
        std::vector<u16> kinds;
        for (const Parts& parts : kind_tiles_) {
            kinds.push_back(metatile(parts, plan_.palette_for(picture(parts).colours)));
        }

        auto& art = packing_.draft.art;
        map.bank = store_bank();
        map.palettes = plan_.palettes();
        map.cells = append(art.cells, cells);
        map.metatiles = append(art.metatiles, metatiles_);
        map.kinds = append(art.kinds, kinds);
        return map;
    }

private:
    struct Cell {
        Parts whole;
        Parts scenery;
    };

    template <class Visit>
    void each_cell(Visit visit) const {
        for (int column = 0; column < grid_.columns; ++column) {
            for (int row = 0; row < grid_.rows; ++row) visit(column, row);
        }
    }

    Cell& cell(int column, int row) { return cells_[column * grid_.rows + row]; }

    // A tile is anchored at the bottom left of its cell, and may extend into other cells.
    void spread_tiles(int column, int row) {
        for (const MapGrid::Layered& layered : grid_.stack(column, row)) {
            packing_.problems.attempt([&] {
                const u8 kind =
                    use_ == MapUse::level ? kind_of(packing_.schema(), layered.tile) : 0;
                using enum TileKind::Picture;
                const auto look =
                    kind == 0 ? background : packing_.schema().tile_kinds[kind].picture;
                if (layered.visible && look != editor_only)
                    spread_tile(layered.tile, column, row, look == background);
            });
        }
    }

    void spread_tile(const tiled::PlacedTile& tile, int column, int row, bool is_scenery) {
        const int size = grid_.cell_size;
        if (!tile_sizes_.contains(tile)) {
            // A tile that cannot be cut stays empty, so that only its first use is reported.
            tile_sizes_[tile] = {};
            try {
                const Bitmap bitmap = tile_bitmap(packing_.bitmaps, tile);
                tile_sizes_[tile] = {bitmap.width, bitmap.height};
            } catch (const Error& error) {
                throw Error(fmt::format("{}\n{}: is where that is first used", error.what(),
                                        grid_.place(column, row)));
            }
        }
        const auto [width, height] = tile_sizes_[tile];
        const int left = column * size + tile.tileset->offset_x;
        const int top = (row + 1) * size - height + tile.tileset->offset_y;
        for (int x = std::max(left / size, 0); x < grid_.columns && x * size < left + width; ++x) {
            for (int y = std::max(top / size, 0); y < grid_.rows && y * size < top + height; ++y) {
                const TilePart part{tile, left - x * size, top - y * size};
                if (cell(x, y).whole.size() == max_tiles_over_a_cell)
                    throw Error(grid_.place(x, y),
                                "is under more than the limit of {} tiles. Erase some",
                                max_tiles_over_a_cell);
                cell(x, y).whole.push_back(part);
                if (is_scenery) cell(x, y).scenery.push_back(part);
            }
        }
    }

    // For each tile kind that can appear during play, finds the first tile of that class in the
    // map's tilesets.
    void find_kind_tiles() {
        const View<TileKind> kinds =
            use_ == MapUse::level ? packing_.schema().tile_kinds : View<TileKind>{};
        kind_tiles_.resize(std::max<usize>(kinds.size(), 1));
        for (const auto& tileset : grid_.source.tilesets) {
            for (const auto& [id, tile] : tileset->tiles) {
                const auto kind = std::ranges::find(kinds, tile.type, &TileKind::name);
                if (kind == kinds.end() || kind->picture != TileKind::Picture::appears_in_play)
                    continue;
                Parts& parts = kind_tiles_[kind - kinds.begin()];
                if (parts.empty()) parts.push_back({{tileset.get(), id}});
            }
        }
    }

    const CellPicture& picture(const Parts& parts) {
        if (!pictures_.contains(parts))
            pictures_[parts] = compose(packing_.bitmaps, parts, grid_.cell_size);
        return pictures_[parts];
    }

    // Returns the colours of all cells in this cell's 16x16 block, which must share one palette.
    ColourSet block_colours(int column, int row) {
        const int across = block_size / grid_.cell_size;
        const int left = column / across * across;
        const int top = row / across * across;
        ColourSet colours = 0;
        for (int x = left; x < std::min(left + across, grid_.columns); ++x) {
            for (int y = top; y < std::min(top + across, grid_.rows); ++y) {
                colours |= picture(cell(x, y).whole).colours;
                // The scenery behind a tile may use another palette, unless several cells share the
                // block.
                if (across > 1) colours |= picture(cell(x, y).scenery).colours;
            }
        }
        return colours;
    }

    bool plan_palettes() {
        each_cell([&](int column, int row) {
            const auto place = [&] { return grid_.place(column, row); };
            plan_.need(block_colours(column, row), place);
            const Cell& parts = cell(column, row);
            if (parts.scenery != parts.whole) plan_.need(picture(parts.scenery).colours, place);
        });
        for (const Parts& parts : kind_tiles_) {
            if (parts.empty()) continue;
            plan_.need(picture(parts).colours, [&] {
                return fmt::format("{}: tile {}", parts[0].tile.tileset->file.string(),
                                   parts[0].tile.id);
            });
        }
        return plan_.solve(packing_.problems);
    }

    u16 metatile(const Parts& parts, u8 block_palette) {
        const CellPicture& source = picture(parts);
        const u8 palette =
            grid_.cell_size == block_size ? plan_.palette_for(source.colours) : block_palette;
        const auto [entry, is_new] =
            metatile_numbers_.try_emplace({&source, palette}, metatiles_.size());
        for (usize frame = 0; is_new && frame < source.frames.size(); ++frame) {
            Metatile record{{},
                            palette,
                            static_cast<u8>(source.frames.size() - frame),
                            static_cast<u16>(source.frames[frame].until)};
            for (int corner = 0; corner < 4; ++corner) {
                record.patterns[corner] = static_cast<u8>(patterns_.number(
                    plan_.pattern(source.frames[frame].bitmap, corner % 2 * pattern_size,
                                  corner / 2 * pattern_size, palette)));
            }
            metatiles_.push_back(record);
        }
        if (metatiles_.size() > UINT16_MAX) {
            throw Error(grid_.source.file, "has more than {} different cells. Repeat more tiles",
                        UINT16_MAX);
        }
        return static_cast<u16>(entry->second);
    }

    u8 store_bank() {
        PatternBank bank{};
        if (const usize count = patterns_.patterns().size(); count > bank.size()) {
            throw Error(grid_.source.file,
                        "needs {} different 8x8 patterns, {} over a map's limit of {}. "
                        "Use fewer different tiles or animation frames",
                        count, count - bank.size(), bank.size());
        }
        std::ranges::copy(patterns_.patterns(), bank.begin());
        auto& banks = packing_.draft.art.banks;
        const usize number = std::ranges::find(banks, bank) - banks.begin();
        if (number == ram_bank)
            throw Error(grid_.source.file,
                        "is past the limit of 254 maps and screens. Remove some");
        if (number == banks.size()) banks.push_back(bank);
        return static_cast<u8>(number);
    }

    Packing& packing_;
    const MapGrid& grid_;
    MapUse use_;
    std::vector<Cell> cells_;
    std::vector<Parts> kind_tiles_;
    std::map<tiled::PlacedTile, std::pair<int, int>> tile_sizes_;
    std::map<Parts, CellPicture> pictures_;
    PalettePlan plan_{"a 16x16 px block"};
    PatternSet patterns_;
    std::vector<Metatile> metatiles_;
    std::map<std::pair<const CellPicture*, u8>, usize> metatile_numbers_;
};

}  // namespace

MapArt pack_map_art(Packing& packing, const MapGrid& grid, MapUse use) {
    return MapArtPacker(packing, grid, use).pack();
}

}  // namespace sixty
