#include "sixty/tools/packer/map_art.hpp"

#include "sixty/tools/packer/far_planes.hpp"
#include "sixty/tools/packer/map_warnings.hpp"
#include "sixty/tools/packer/tile_pictures.hpp"

namespace sixty {
namespace {

constexpr int block_size = 16;  // The side, in pixels, of the block that shares a palette.

constexpr usize max_tiles_over_a_cell = 16;

using Parts = std::vector<TilePart>;

class MapArtPacker {
public:
    // Faults go to `problems`. Tile objects are drawn only `with_objects`.
    MapArtPacker(Packing& packing, Problems& problems, const MapGrid& grid, MapUse use,
                 const FarPlanes& planes, bool with_objects)
        : packing_(packing),
          problems_(problems),
          grid_(grid),
          use_(use),
          planes_(planes),
          with_objects_(with_objects),
          cells_(grid.stacks.size()) {
        if (use == MapUse::screen || packing.schema().text_over_maps)
            patterns_ = packing.font.patterns;
        plan_.reserve(0, packing.font.colours);
    }

    // Works out the art, and returns whether it fits. The cartridge is not yet changed.
    bool build() {
        const bool is_gathered =
            problems_.attempt([&] { spread_layers(); }) && problems_.attempt([&] {
                find_kind_tiles();
                gather_colours();
            });
        backdrop_ = pick_backdrop();
        return is_gathered && problems_.attempt([&] {
            if (plan_.solve(problems_, backdrop_, !planes_.empty())) make_metatiles();
        });
    }

    // These functions are valid only after `build`, and `store` only if that succeeded.
    const Backdrop& backdrop() const { return backdrop_; }

    MapArt store() {
        if (!planes_.empty()) warn_of_holes(packing_, plan_);
        if (!grid_.source.background && backdrop_.colour != black) ++packing_.compromises;
        auto& art = packing_.draft.art;
        MapArt map;
        map.columns = static_cast<u16>(grid_.columns);
        map.rows = static_cast<u16>(grid_.rows);
        map.cell_size = static_cast<u16>(grid_.cell_size);
        map.backdrop = backdrop_.colour;
        map.bank = store_bank();
        map.palettes = plan_.palettes();
        map.cells = append(art.cells, cell_art_);
        map.metatiles = append(art.metatiles, metatiles_);
        map.kinds = append(art.kinds, kind_art_);
        return map;
    }

private:
    struct Cell {
        Parts whole;
        Parts scenery;
    };

    // How a tile is drawn wherever it is on a tile layer.
    struct TileDrawing {
        TilePart part;
        bool is_scenery = false;
    };

    template <class Visit>
    void each_cell(Visit visit) const {
        for (int column = 0; column < grid_.columns; ++column) {
            for (int row = 0; row < grid_.rows; ++row) visit(column, row);
        }
    }

    Cell& cell(int column, int row) { return cells_[column * grid_.rows + row]; }

    void spread_layers() {
        const tiled::Map& map = grid_.source;
        auto objects = map.object_layers.begin();
        const auto spread_objects_under = [&](usize order) {
            for (; with_objects_ && objects != map.object_layers.end() && objects->order < order;
                 ++objects)
                spread_objects(*objects);
        };
        for (const tiled::TileLayer& layer : map.tile_layers) {
            spread_objects_under(layer.order);
            if (layer.visible) spread_tiles(layer);
        }
        spread_objects_under(SIZE_MAX);
    }

    void spread_tiles(const tiled::TileLayer& layer) {
        for (const tiled::TileLayer::Cell& source : layer.cells) {
            const auto [column, row] = grid_.position(layer, source);
            const auto [entry, is_new] = drawings_.try_emplace(source.tile);
            TileDrawing& drawing = entry->second;
            // A tile that cannot be drawn stays empty, so that only its first use is reported.
            if (is_new) {
                const std::string place = grid_.place(column, row);
                problems_.attempt([&] { drawing = drawing_of(source.tile, place); });
            }
            spread(drawing.part, column * grid_.cell_size, row * grid_.cell_size,
                   drawing.is_scenery);
        }
    }

    void spread_objects(const tiled::ObjectLayer& layer) {
        for (const tiled::Object* const object : scenery_of(layer, use_)) {
            if (!object->tile) continue;
            tiled::TileObject tile = *object->tile;
            tile.origin.x -= static_cast<double>(grid_.source.first_column) * grid_.cell_size;
            tile.origin.y -= static_cast<double>(grid_.source.first_row) * grid_.cell_size;
            spread(place_tile_object(packing_.bitmaps, tile, object->rotation), 0, 0, true);
            warn_of(tile.tile);
        }
    }

    TileDrawing drawing_of(const tiled::PlacedTile& tile, const std::string& place) {
        const u8 kind = use_ == MapUse::level ? kind_of(packing_.schema(), tile) : 0;
        using enum TileKind::Picture;
        const auto shown = kind == 0 ? background : packing_.schema().tile_kinds[kind].picture;
        if (shown == editor_only) return {};
        // A picture that cannot be read is at fault wherever it is used, so no cell is named.
        if (tile.tileset->image || tile.tileset->tile(tile.id).image)
            packing_.bitmaps.get(image_of(tile));
        TilePart part;
        try {
            part = place_tile(packing_.bitmaps, tile, grid_.cell_size);
        } catch (const Error& error) {
            throw Error(fmt::format("{}\n{}: is where that is first used", error.what(),
                                    first_place(error.what(), place)));
        }
        warn_of(tile);
        return {part, shown == background};
    }

    void warn_of(const tiled::PlacedTile& tile) {
        for (const std::string& warning : size_warnings(packing_.bitmaps, tile))
            packing_.warn_of_likely_cause(warning);
        if (const auto warning = animation_warning(tile)) packing_.warn(*warning);
    }

    // Returns the first place, in any map, that showed this fault.
    std::string first_place(const std::string& fault, const std::string& place) {
        // A fault in tile objects alone is a warning, so it must not hide an error elsewhere.
        return with_objects_ ? place : packing_.first_places.emplace(fault, place).first->second;
    }

    // Adds a tile to each cell that it lies over, once it is moved right and down by so many
    // pixels.
    void spread(const TilePart& tile, int right, int down, bool is_scenery) {
        if (tile.width <= 0 || tile.height <= 0) return;
        const int size = grid_.cell_size;
        const int left = tile.left + right;
        const int top = tile.top + down;
        for (int x = std::max(left / size, 0); x < grid_.columns && x * size < left + tile.width;
             ++x) {
            for (int y = std::max(top / size, 0); y < grid_.rows && y * size < top + tile.height;
                 ++y) {
                const TilePart part{tile.tile, left - x * size, top - y * size, tile.width,
                                    tile.height};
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
                if (kind == kinds.end()) continue;
                packing_.kinds_with_tiles.insert(kind - kinds.begin());
                if (kind->picture != TileKind::Picture::appears_in_play) continue;
                Parts& parts = kind_tiles_[kind - kinds.begin()];
                if (!parts.empty()) continue;
                const tiled::PlacedTile placed{tileset.get(), id};
                parts.push_back(place_tile(packing_.bitmaps, placed, grid_.cell_size));
                warn_of(placed);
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

    void gather_colours() {
        each_cell([&](int column, int row) {
            const Cell& parts = cell(column, row);
            const auto need = [&](ColourSet colours) {
                plan_.need(colours, [&] {
                    std::string place = grid_.place(column, row);
                    // No backdrop helps five colours, so they are a fault in every map that has
                    // them.
                    if (std::popcount(colours) <= colours_per_palette + 1 || parts.whole.empty())
                        return place;
                    return first_place(
                        place_of(parts.whole.back().tile) + describe_colours(colours), place);
                });
            };
            need(block_colours(column, row));
            if (parts.scenery != parts.whole) need(picture(parts.scenery).colours);
        });
        for (const Parts& parts : kind_tiles_) {
            if (!parts.empty())
                plan_.need(picture(parts).colours, [&] { return place_of(parts[0].tile); });
        }
    }

    Backdrop pick_backdrop() const {
        std::optional<Colour> stated;
        if (grid_.source.background) stated = packing_.bitmaps.backdrop(*grid_.source.background);
        std::vector<const PalettePlan*> plans = planes_.plans();
        plans.push_back(&plan_);
        return choose_backdrop(plans, stated, [&] {
            ColourCounts counts = planes_.colour_counts();
            for (const Cell& each : cells_) {
                const auto found = pictures_.find(each.whole);
                if (found != pictures_.end()) count_colours(found->second.frames[0].bitmap, counts);
            }
            return counts;
        });
    }

    void make_metatiles() {
        each_cell([&](int column, int row) {
            const u8 palette = plan_.palette_for(block_colours(column, row));
            cell_art_.push_back({metatile(cell(column, row).whole, palette),
                                 metatile(cell(column, row).scenery, palette)});
        });
        for (const Parts& parts : kind_tiles_)
            kind_art_.push_back(metatile(parts, plan_.palette_for(picture(parts).colours)));
        constexpr usize limit = std::tuple_size_v<PatternBank>;
        if (const usize count = patterns_.patterns().size(); count > limit) {
            throw Error(grid_.source.file,
                        "needs {} different 8x8 patterns, {} over a map's limit of {}. "
                        "Use fewer different tiles or animation frames",
                        count, count - limit, limit);
        }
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
    Problems& problems_;
    const MapGrid& grid_;
    MapUse use_;
    const FarPlanes& planes_;
    bool with_objects_;
    std::vector<Cell> cells_;
    std::vector<Parts> kind_tiles_;
    std::map<tiled::PlacedTile, TileDrawing> drawings_;
    std::map<Parts, CellPicture> pictures_;
    PalettePlan plan_{"a 16x16 px block"};
    Backdrop backdrop_;
    PatternSet patterns_;
    std::vector<CellArt> cell_art_;
    std::vector<u16> kind_art_;
    std::vector<Metatile> metatiles_;
    std::map<std::pair<const CellPicture*, u8>, usize> metatile_numbers_;
};

// Returns the art with its tile objects drawn in, if it has any and they fit. They are left out
// rather than refused, because release 1.0.0 ignored them, and its maps must still pack.
std::optional<MapArt> pack_with_objects(Packing& packing, const MapGrid& grid, MapUse use,
                                        const FarPlanes& planes) {
    const auto has_scenery = [&](const tiled::ObjectLayer& layer) {
        return !scenery_of(layer, use).empty();
    };
    if (std::ranges::none_of(grid.source.object_layers, has_scenery)) return std::nullopt;
    Problems faults;
    MapArtPacker packer(packing, faults, grid, use, planes, true);
    try {
        if (packer.build()) return packer.store();
    } catch (const Problems::TooManyProblems&) {
        // The first of the faults is all that is shown.
    }
    ++packing.compromises;
    packing.warn(fmt::format("{}: its tile objects are left out until this is mended: {}",
                             grid.source.file.string(), faults.first_line()));
    return std::nullopt;
}

}  // namespace

MapArt pack_map_art(Packing& packing, const MapGrid& grid, MapUse use) {
    // A level's map may serve as a screen too, and its objects then belong to the level.
    if (packing.checked_maps.insert(grid.source.file).second) {
        for (std::string& warning : map_warnings(grid.source, use))
            packing.warn(std::move(warning));
    }
    const FarPlanes planes(packing, grid.source);
    MapArtPacker packer(packing, packing.problems, grid, use, planes, false);
    if (!packer.build()) {
        planes.pack(packer.backdrop());
        return {};
    }
    const std::optional<MapArt> with_objects = pack_with_objects(packing, grid, use, planes);
    MapArt map = with_objects ? *with_objects : packer.store();
    map.far_planes = planes.pack(with_objects ? Backdrop{map.backdrop} : packer.backdrop());
    return map;
}

}  // namespace sixty
