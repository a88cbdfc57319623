#include "sixty/tools/packer/map_rules.hpp"

#include <fmt/format.h>

#include "sixty/tools/compiler/fault_error.hpp"
#include "sixty/tools/packer/map_objects.hpp"

namespace sixty {
namespace {

void warn_of_tile(Packing& packing, const MapGrid& grid, usize cell, const tiled::PlacedTile& tile,
                  u8 kind) {
    if (tile.tileset->tile(tile.id).has_collision_shape && !packing.schema().tile_kinds.empty()) {
        packing.warn(fmt::format(
            "{}: its collision shape is not used, since only its class says how it behaves. Delete "
            "the shape. The classes are: {}",
            place_of(tile), fmt::join(names_of(packing.schema().tile_kinds), ", ")));
    }
    if (kind != 0 && packing.schema().tile_kinds[kind].mirror != 0 &&
        (tile.flip_y || tile.flip_diagonal)) {
        packing.warn(fmt::format(
            "{}: has a {} that is turned or upside down, but behaves as if upright. Flip it only "
            "sideways",
            grid.place(static_cast<int>(cell) / grid.rows, static_cast<int>(cell) % grid.rows),
            tile.tileset->tile(tile.id).type));
    }
}

// A cell has the kind of its topmost tile that has one.
std::vector<u8> read_kinds(Packing& packing, const MapGrid& grid) {
    std::vector<u8> kinds(grid.stacks.size());
    std::map<tiled::PlacedTile, u8> seen;
    for (usize cell = 0; cell < kinds.size(); ++cell) {
        for (const tiled::PlacedTile& tile : grid.stacks[cell]) {
            const auto [entry, is_new] = seen.try_emplace(tile);
            u8& kind = entry->second;
            if (is_new) {
                packing.problems.attempt([&] { kind = kind_of(packing.schema(), tile); });
                warn_of_tile(packing, grid, cell, tile, kind);
            }
            // A background, such as water, never hides the kind of a tile in the same cell.
            const bool yields =
                kinds[cell] != 0 && kind != 0 &&
                packing.schema().tile_kinds[kind].picture == TileKind::Picture::background;
            if (kind != 0 && !yields) kinds[cell] = kind;
        }
    }
    return kinds;
}

}  // namespace

MapRecord pack_map_rules(Packing& packing, const MapGrid& grid) {
    std::vector<u8> kinds;
    std::vector<ObjectRecord> objects;
    const bool is_read = packing.problems.attempt([&] {
        kinds = read_kinds(packing, grid);
        objects = pack_objects(packing, grid);
    });

    BakeResult baked_map;
    if (is_read) {
        baked_map = value_or_throw(
            packing.program, packing.program.bake({grid.columns, grid.rows, kinds, objects, {}}));
    }
    const auto error_for = [&](const BakeResult::Complaint& complaint) {
        return Error(complaint.column < 0 ? grid.source.file.string()
                                          : grid.place(complaint.column, complaint.row),
                     "{}", complaint.cause_and_mend);
    };
    for (const auto& complaint : baked_map.complaints) packing.problems.add(error_for(complaint));
    for (const auto& warning : baked_map.warnings) packing.warn(error_for(warning).what());

    auto& rules = packing.draft.rules;
    return {static_cast<u16>(grid.columns), static_cast<u16>(grid.rows), append(rules.cells, kinds),
            append(rules.objects, objects), append(rules.baked, baked_map.baked)};
}

}  // namespace sixty
