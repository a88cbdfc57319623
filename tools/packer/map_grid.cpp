#include "sixty/tools/packer/map_grid.hpp"

#include <cmath>

namespace sixty {
namespace {

void check_orientation(const tiled::Map& map) {
    if (map.orientation != "orthogonal") {
        throw Error(
            map.file,
            "is {}, but the console shows only orthogonal maps. Change it in Map Properties",
            map.orientation);
    }
}

void check_extent(const tiled::Map& map) {
    if (std::min(map.columns, map.rows) < 1 ||
        std::max(map.columns, map.rows) > max_map_cells_across ||
        map.columns * map.rows > max_map_cells) {
        throw Error(map.file,
                    "is {}x{} cells, but the limit is {} each way and {} in all. Resize the map",
                    map.columns, map.rows, max_map_cells_across, max_map_cells);
    }
}

void check_shape(const tiled::Map& map, const ProgramTables& program) {
    const int size = program.schema.cell_size;
    check_orientation(map);
    if (map.tile_width != size || map.tile_height != size) {
        throw Error(map.file,
                    "has {}x{} px cells, but {} uses {}x{}. Change them in Map Properties, "
                    "or `cell_size` in the rules' schema",
                    map.tile_width, map.tile_height, program.name, size, size);
    }
    check_extent(map);
}

void check_layer(const tiled::Map& map, const tiled::Layer& layer, bool holds_tiles) {
    const std::string place = place_of(map, layer);
    if (layer.visible && (layer.tinted || layer.opacity < 1)) {
        throw Error(place,
                    "is tinted or see-through, which the console cannot show. Clear its tint and "
                    "set its opacity to 1");
    }
    if (holds_tiles && (layer.parallax_x != 1 || (layer.parallax_y != 1 && scrolls_down(map)))) {
        throw Error(place,
                    "has a parallax factor, which only far planes can. Make it an image layer");
    }
    if (holds_tiles && (std::fmod(layer.offset_x, map.tile_width) != 0 ||
                        std::fmod(layer.offset_y, map.tile_height) != 0)) {
        throw Error(place, "is offset by part of a cell. Set its offset to 0");
    }
}

}  // namespace

std::string place_of(const tiled::Map& map, const tiled::Layer& layer) {
    return fmt::format("{}: layer \"{}\"", map.file.string(), layer.name);
}

std::string place_of(const tiled::Map& map, const tiled::Object& object) {
    return fmt::format("{}: object {}", map.file.string(), object.id);
}

std::string place_of(const tiled::PlacedTile& tile) {
    return fmt::format("{}: tile {}", tile.tileset->file.string(), tile.id);
}

bool scrolls_down(const tiled::Map& map) {
    return map.rows * map.tile_height > screen_height;
}

void check_fits_console(const tiled::Map& map) {
    check_orientation(map);
    if (map.tile_width != map.tile_height || (map.tile_width != 8 && map.tile_width != 16)) {
        throw Error(map.file,
                    "has {}x{} px cells, but games use 8x8 or 16x16. Change them in Map Properties",
                    map.tile_width, map.tile_height);
    }
    check_extent(map);
    for (const tiled::ImageLayer& layer : map.image_layers) check_layer(map, layer, false);
    for (const tiled::TileLayer& layer : map.tile_layers) check_layer(map, layer, true);
}

MapGrid::MapGrid(Packing& packing, const Path& file)
    : source(tiled::read_map(file, packing.folder)),
      columns(source.columns),
      rows(source.rows),
      cell_size(packing.schema().cell_size) {
    check_shape(source, packing.program);
    stacks.resize(static_cast<usize>(columns) * rows);
    for (const tiled::ImageLayer& layer : source.image_layers) {
        packing.problems.attempt([&] { check_layer(source, layer, false); });
    }
    for (const tiled::TileLayer& layer : source.tile_layers) {
        packing.problems.attempt([&] { check_layer(source, layer, true); });
        for (const tiled::TileLayer::Cell& cell : layer.cells) {
            const auto [column, row] = position(layer, cell);
            if (column < 0 || column >= columns || row < 0 || row >= rows) {
                throw Error(file, "layer \"{}\" has tiles outside the map. Set its offset to 0",
                            layer.name);
            }
            stacks[column * rows + row].push_back(cell.tile);
        }
    }
}

std::pair<int, int> MapGrid::position(const tiled::Layer& layer,
                                      const tiled::TileLayer::Cell& cell) const {
    const auto along = [&](i64 index, int first, double offset) {
        return saturate<i32>(index - first + std::llround(offset / cell_size));
    };
    return {along(cell.column, source.first_column, layer.offset_x),
            along(cell.row, source.first_row, layer.offset_y)};
}

std::string MapGrid::place(int column, int row) const {
    return fmt::format("{}: cell ({}, {})", source.file.string(), column + source.first_column,
                       row + source.first_row);
}

u8 kind_of(const Schema& schema, const tiled::PlacedTile& tile) {
    const std::string& type = tile.tileset->tile(tile.id).type;
    if (type.empty()) return 0;
    const auto kind = std::ranges::find(schema.tile_kinds, type, &TileKind::name);
    if (kind != schema.tile_kinds.end()) {
        const bool mirrored = tile.flip_x && kind->mirror != 0;
        return mirrored ? kind->mirror : static_cast<u8>(kind - schema.tile_kinds.begin());
    }
    throw Error(place_of(tile), "there is no tile kind \"{}\". {}", type,
                suggest(type, names_of(schema.tile_kinds)));
}

}  // namespace sixty
