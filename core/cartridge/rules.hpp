// The rules section is the only part of a cartridge that `update` may read or the rules hash
// covers. Nothing here comes from art or music, so changing those never desyncs a movie.
#pragma once

#include <tuple>

#include "sixty/core/base/block.hpp"
#include "sixty/core/base/box.hpp"
#include "sixty/core/base/table.hpp"

namespace sixty {

// Levels and jumps are numbered by a byte of RAM, in which 0 means none.
inline constexpr usize max_levels = 250;
inline constexpr usize max_jumps = 250;
inline constexpr int max_map_cells_across = 4096;
inline constexpr int max_map_cells = 1 << 17;
// Objects and lines may stick out of a map a little, but no coordinate is larger than this.
inline constexpr int max_coordinate = 1 << 17;

struct RulesHeader {
    Name program;
    u32 revision = 0;
    u32 demo_level = 0;
    // This block holds a struct of i32 settings that the program defines, as do
    // LevelRecord::settings and ObjectRecord::properties.
    Block<1024> tuning;
};

struct LevelRecord {
    u16 map = 0;
    u16 jump = 0;
    Block<128> settings;
};

struct MapRecord {
    u16 columns = 0;
    u16 rows = 0;
    TableRange cells;    // Tile kinds, column by column, since that is the order they stream in.
    TableRange objects;  // Sorted from left to right.
    TableRange baked;    // The data that the program's `bake` hook computed at pack time.
};

struct ObjectRecord {
    u16 object_class = 0;
    u16 width = 0;  // Both sizes are 0 for a point.
    u16 height = 0;
    u16 left = 0;
    i32 top = 0;
    Block<24> properties;
};

constexpr Box box_of(const ObjectRecord& object) {
    return {object.left, object.top, object.left + object.width, object.top + object.height};
}

// A corner of a polyline or polygon, in pixels of its map. A polygon ends with its first again.
struct LinePoint {
    i32 x = 0;
    i32 y = 0;
    i32 along = 0;  // The length of the line up to here.
};

inline constexpr int max_line_length = 1 << 20;

// The number of a line in the cartridge.
enum class LineId : i32 {};

// One frame of a rise with the button held.
struct RiseStep {
    i16 pixels = 0;  // Whole pixels, so that the arc on screen is the curve rounded down.
    // This is the curve's upward speed, which the body keeps if the button is released.
    i16 speed = 0;
};

// Speeds are in 1/256 px a frame, and gravities in 1/256 px a frame squared.
struct JumpTier {
    i32 from_speed = 0;  // The least sideways speed at take-off that picks this tier.
    i32 release_gravity = 0;
    i32 fall_cap = 0;
    TableRange rise;
    // There is one gravity for each frame of the fall, and the last one repeats.
    TableRange fall_gravities;
};

struct JumpRecord {
    Name name;
    TableRange tiers;  // Slowest first.
    u16 ledge_frames = 0;
    u16 buffer_frames = 0;
    u32 corner_pixels = 0;
};

// A demo step holds these buttons on pad 1 for some frames.
struct DemoStep {
    u8 buttons = 0;
    u8 frames = 0;
};

// The packer fills these tables as vectors. The console reads them as views into the image.
template <template <class> class Table>
struct RulesTables {
    Table<RulesHeader> header;
    Table<LevelRecord> levels;
    Table<MapRecord> maps;
    Table<u8> cells;
    Table<ObjectRecord> objects;
    Table<u16> baked;
    Table<JumpRecord> jumps;
    Table<JumpTier> jump_tiers;
    Table<RiseStep> rise_steps;
    Table<i16> fall_gravities;
    Table<DemoStep> demo;
    Table<TableRange> lines;  // Each is two or more of `line_points`. A LineId is an index here.
    Table<LinePoint> line_points;

    // This is the order of the tables in the image. New tables go at the end.
    auto in_order() {
        return std::tie(header, levels, maps, cells, objects, baked, jumps, jump_tiers, rise_steps,
                        fall_gravities, demo, lines, line_points);
    }
};

// A LevelMap views the cells, objects and baked data of one map.
struct LevelMap {
    int columns = 0;
    int rows = 0;
    View<u8> cells;
    View<ObjectRecord> objects;
    View<u16> baked;

    bool contains(int column, int row) const {
        // A negative number becomes a huge one, so one comparison checks both ends.
        return static_cast<u32>(column) < static_cast<u32>(columns) &&
               static_cast<u32>(row) < static_cast<u32>(rows);
    }

    // Returns the cell's tile kind, or 0 outside the map.
    u8 kind(int column, int row) const {
        return contains(column, row) ? cells[column * rows + row] : 0;
    }
};

struct Rules : RulesTables<View> {
    template <class Tuning>
    const Tuning& tuning() const {
        return header[0].tuning.as<Tuning>();
    }

    // The index counts from 0. An index past the last level selects the last.
    const LevelRecord& level(usize index) const { return pick(levels, index); }

    // Returns no points if the cartridge has no such line.
    View<LinePoint> line(LineId id) const {
        return index_of(id) < lines.size() ? lines[index_of(id)].in(line_points)
                                           : View<LinePoint>();
    }

    LevelMap map(const LevelRecord& of_level) const {
        const MapRecord& record = maps[of_level.map];
        return {record.columns, record.rows, record.cells.in(cells), record.objects.in(objects),
                record.baked.in(baked)};
    }
};

}  // namespace sixty
