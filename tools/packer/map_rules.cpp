#include "sixty/tools/packer/map_rules.hpp"

#include <cmath>

#include "sixty/tools/compiler/fault_error.hpp"
#include "sixty/tools/packer/settings.hpp"

namespace sixty {
namespace {

// A cell has the kind of its topmost tile that has one.
std::vector<u8> read_kinds(Packing& packing, const MapGrid& grid) {
    std::vector<u8> kinds(grid.stacks.size());
    for (usize cell = 0; cell < kinds.size(); ++cell) {
        for (const MapGrid::Layered& layered : grid.stacks[cell]) {
            packing.problems.attempt([&] {
                if (const u8 kind = kind_of(packing.schema(), layered.tile)) kinds[cell] = kind;
            });
        }
    }
    return kinds;
}

// Each edge rounds to the nearest pixel, with halves going right and down.
ObjectRecord place_object(const MapGrid& grid, const tiled::Object& object,
                          const std::string& place) {
    const auto pixel = [&](double position, int first_cell) {
        return std::floor(position + 0.5) - static_cast<double>(first_cell) * grid.cell_size;
    };
    const double left = pixel(object.left, grid.source.first_column);
    const double top = pixel(object.top, grid.source.first_row);
    const double right = pixel(object.left + object.width, grid.source.first_column);
    const double bottom = pixel(object.top + object.height, grid.source.first_row);
    const double width = std::min(grid.columns * grid.cell_size, int{UINT16_MAX});
    if (left < 0 || right > width || top < -screen_height || bottom > 2 * screen_height) {
        throw Error(place, "lies outside the map. Move it inside, or delete it");
    }
    ObjectRecord record;
    record.left = static_cast<u16>(left);
    record.top = static_cast<i32>(top);
    record.width = static_cast<u16>(right - left);
    record.height = static_cast<u16>(bottom - top);
    return record;
}

std::vector<ObjectRecord> read_objects(Packing& packing, const MapGrid& grid) {
    // Objects with no class are the designer's own notes.
    std::vector<tiled::Object> objects = grid.source.objects;
    std::erase_if(objects, [](const tiled::Object& object) { return object.type.empty(); });
    std::ranges::stable_sort(objects, {}, [](const tiled::Object& object) {
        return std::pair(std::floor(object.left + 0.5), std::floor(object.top + 0.5));
    });
    std::vector<int> ids(objects.size());
    std::ranges::transform(objects, ids.begin(), &tiled::Object::id);

    const View<ObjectClass> classes = packing.schema().object_classes;
    std::vector<ObjectRecord> records;
    for (const tiled::Object& object : objects) {
        packing.problems.attempt([&] {
            const std::string place =
                fmt::format("{}: object {}", grid.source.file.string(), object.id);
            ObjectRecord record = place_object(grid, object, place);
            record.object_class =
                static_cast<u16>(find_name(object.type, names_of(classes), "object class", place));
            pack_settings(packing, classes[record.object_class].properties, object.properties, ids,
                          place, record.properties.bytes);
            records.push_back(record);
        });
    }
    return records;
}

}  // namespace

MapRecord pack_map_rules(Packing& packing, const MapGrid& grid) {
    std::vector<u8> kinds;
    std::vector<ObjectRecord> objects;
    const bool whole = packing.problems.attempt([&] {
        kinds = read_kinds(packing, grid);
        objects = read_objects(packing, grid);
    });

    BakeResult baked_map;
    if (whole) {
        baked_map = value_or_throw(
            packing.program, packing.program.bake({grid.columns, grid.rows, kinds, objects, {}}));
    }
    for (const BakeResult::Complaint& complaint : baked_map.complaints) {
        packing.problems.add({complaint.column < 0 ? grid.source.file.string()
                                                   : grid.place(complaint.column, complaint.row),
                              "{}", complaint.cause_and_mend});
    }

    auto& rules = packing.draft.rules;
    return {static_cast<u16>(grid.columns), static_cast<u16>(grid.rows), append(rules.cells, kinds),
            append(rules.objects, objects), append(rules.baked, baked_map.baked)};
}

}  // namespace sixty
