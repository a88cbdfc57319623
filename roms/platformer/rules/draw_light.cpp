// Draws light and dark by editing the nametables after the map is painted. A halo and the gloom
// have edges on the 8 px grid. Shadow goes by whole cells, since a cell has only one palette.
#include "draw.hpp"
#include "gloom.hpp"

namespace sixty::platformer {
namespace {

// In a dark level, the level's `shadow` colours replace this background palette.
constexpr int shadow_palette = 3;
// In a dark level she sees this far without a lamp. It changes no tile.
constexpr u8 hero_sight = 44;

// A Cell is 16x16 px of a nametable. Its corners are its four tiles, row by row.
struct Cell {
    Nametable& nametable;
    int left;
    int top;

    u8& pattern(int corner) const { return nametable.tiles[top + corner / 2][left + corner % 2]; }
    bool is_blank() const { return (pattern(0) | pattern(1) | pattern(2) | pattern(3)) == 0; }
    void set_palette(int palette) const { nametable.set_palette(left, top, palette); }
};

// Canvas addresses the painted map by 8 px tiles, counted from the top left cell in view.
class Canvas {
public:
    static constexpr int columns = Nametable::columns + 2;
    static constexpr int rows = Nametable::rows + 2;
    // This has the bit of each cell's left column.
    static constexpr u64 left_tiles = 0x5555555555555555 >> (64 - columns);

    Canvas(Scene& scene, Camera camera)
        : left(camera.x - wrap(camera.x, tile_size)),
          top(camera.y - wrap(camera.y, tile_size)),
          scene_(&scene),
          first_column_(wrap(left / pattern_size, 2 * Nametable::columns)),
          first_row_(scene.bands[0].scroll_y / tile_size * 2) {}

    // Returns a bit for each of the canvas's columns from `first` up to `end`.
    static u64 columns_between(int first, int end) {
        return ~u64{0} << std::clamp(first, 0, columns) & ~(~u64{0} << std::clamp(end, 0, columns));
    }

    // Calls `visit(cell, column, row)` for each cell that has one of the tiles in `tiles_in(row)`,
    // which has a bit for each column. `column` and `row` are those of the cell's top left tile.
    template <class Tiles, class Visit>
    void each_cell(Tiles tiles_in, Visit visit) const {
        for (int row = 0; row < rows; row += 2) {
            const u64 tiles = tiles_in(row);
            auto& pair =
                first_row_ + row < Nametable::rows ? scene_->nametables : scene_->lower_nametables;
            const int line = (first_row_ + row) % Nametable::rows;
            for (u64 cells = (tiles | tiles >> 1) & left_tiles; cells != 0; cells &= cells - 1) {
                const int column = std::countr_zero(cells);
                const int across = first_column_ + column;
                visit(Cell{pair[across / Nametable::columns & 1], wrap(across, Nametable::columns),
                           line},
                      column, row);
            }
        }
    }

    int left;
    int top;

private:
    Scene* scene_;
    int first_column_;
    int first_row_;
};

// A Mask has a bit for each tile of the canvas.
class Mask {
public:
    // Adds the tiles whose centres are in the light, once its radius is cut by `inset`.
    void add(const Canvas& canvas, const Light& light, int inset = 0) {
        const int radius = light.radius - inset;
        const int x = light.x - canvas.left - pattern_size / 2;
        const int y = light.y - canvas.top - pattern_size / 2;
        // A row's lit columns are those from `first` up to `end`. They grow and then shrink about
        // the light's centre, which is just before the column `middle`.
        const int middle = floor_div(x, pattern_size) + 1;
        int first = middle;
        int end = middle;
        const int last_row = std::min(floor_div(y + radius, pattern_size), Canvas::rows - 1);
        for (int row = std::max(floor_div(y - radius - 1, pattern_size) + 1, 0); row <= last_row;
             ++row) {
            const auto is_lit = [&](int column) {
                const int across = column * pattern_size - x;
                const int down = row * pattern_size - y;
                return across * across + down * down <= radius * radius;
            };
            while (is_lit(first - 1)) --first;
            while (first < middle && !is_lit(first)) ++first;
            while (is_lit(end)) ++end;
            while (end > middle && !is_lit(end - 1)) --end;
            rows_[row] |= Canvas::columns_between(first, end);
        }
    }

    bool has(int column, int row) const { return (rows_[row] >> column & 1) != 0; }
    // Returns a bit for each column that has a tile in this row or the next.
    u64 in_two_rows(int row) const { return rows_[row] | rows_[row + 1]; }

private:
    std::array<u64, Canvas::rows> rows_{};
};

// Returns the picture that the map's tilesets give a kind, which is blank if they give none.
const Metatile& picture_of(const ConstWorld& world, const Art& art, Tile kind) {
    const MapArt& map = art.maps[world.level.map];
    const Metatile& first =
        map.metatiles.in(art.metatiles)[pick(map.kinds.in(art.kinds), index_of(kind))];
    return frame_at(View<Metatile>(&first, first.frames), world.state.clock, true);
}

// Scenery vanishes in the dark, and terrain stays faintly visible. Treasure glints, and a shade
// keeps its colours so that it can be told from rock.
void draw_shadow(const ConstWorld& world, const Canvas& canvas, Mask seen, Scene& scene) {
    seen.add(canvas, {saturate<u16>(world.hero_x()), saturate<u16>(world.hero_box().centre_y()),
                      hero_sight});
    for (usize entry = 0; entry < world.settings.shadow.size(); ++entry) {
        scene.background_palettes[4 * shadow_palette + 1 + entry] =
            static_cast<Colour>(world.settings.shadow[entry]);
    }
    const auto unseen = [&](int row) {
        return ~(seen.in_two_rows(row) | seen.in_two_rows(row) >> 1) & Canvas::left_tiles;
    };
    canvas.each_cell(unseen, [&](const Cell& cell, int column, int row) {
        const Tile tile =
            world.shown_tile(tile_at(canvas.left) + column / 2, tile_at(canvas.top) + row / 2);
        for (int corner = 0; corner < 4 && tile == Tile::empty; ++corner) cell.pattern(corner) = 0;
        if (tile != Tile::coin && tile != Tile::shade && !holds_item(tile))
            cell.set_palette(shadow_palette);
    });
}

void draw_halos(const ConstWorld& world, const Art& art, const Canvas& canvas, const Mask& lit) {
    Mask core;
    for (const Light& light : world.state.lights) core.add(canvas, light, pattern_size + 1);
    const Metatile& glow = picture_of(world, art, Tile::glow);
    const Metatile& rim = picture_of(world, art, Tile::glow_edge);
    const auto lit_tiles = [&](int row) { return lit.in_two_rows(row); };
    canvas.each_cell(lit_tiles, [&](const Cell& cell, int column, int row) {
        if (!cell.is_blank()) return;
        cell.set_palette(rim.palette);
        for (int corner = 0; corner < 4; ++corner) {
            const int x = column + corner % 2;
            const int y = row + corner / 2;
            if (lit.has(x, y))
                cell.pattern(corner) = (core.has(x, y) ? glow : rim).patterns[corner];
        }
    });
}

// The edge's picture is one cell deep, and is centred on the gloom's front.
void draw_gloom(const ConstWorld& world, const Art& art, const Canvas& canvas,
                const ObjectRecord& area) {
    const Metatile& body = picture_of(world, art, Tile::gloom);
    const Metatile& edge = picture_of(world, art, Tile::gloom_edge);
    const bool rises = area.properties.as<GloomSettings>().heading == GloomHeading::up;
    const Box filled = filled_part(area, world.state.gloom).moved(-canvas.left, -canvas.top);
    const auto tile = [](int pixel) { return floor_div(pixel + pattern_size / 2, pattern_size); };
    const Box tiles{tile(filled.left), tile(filled.top) - (rises ? 1 : 0),
                    tile(filled.right) + (rises ? 0 : 1), tile(filled.bottom)};
    const auto filled_tiles = [&](int row) {
        const bool crosses = std::max(row, tiles.top) < std::min(row + 2, tiles.bottom);
        return crosses ? Canvas::columns_between(tiles.left, tiles.right) : 0;
    };
    canvas.each_cell(filled_tiles, [&](const Cell& cell, int column, int row) {
        cell.set_palette(body.palette);
        for (int corner = 0; corner < 4; ++corner) {
            const int x = column + corner % 2;
            const int y = row + corner / 2;
            if (!tiles.contains(x, y)) continue;
            const int depth = rises ? y - tiles.top : tiles.right - 1 - x;
            const int edge_corner = rises ? 2 * depth + corner % 2 : (corner | 1) - depth;
            cell.pattern(corner) = depth < 2 ? edge.patterns[edge_corner] : body.patterns[corner];
        }
    });
}

}  // namespace

void draw_light(const ConstWorld& world, const Art& art, Scene& scene) {
    const Canvas canvas(scene, world.camera());
    Mask lit;
    for (const Light& light : world.state.lights) {
        if (light.radius > 0) lit.add(canvas, light);
    }
    // The lamp at the goal lights the whole level.
    const bool cleared = world.state.lit_goal != 0;
    if (world.settings.dark != 0 && !cleared) draw_shadow(world, canvas, lit, scene);
    if (world.state.lights[0].radius > 0) draw_halos(world, art, canvas, lit);
    const ObjectRecord* const area = world.object(world.state.gloom.object, Object::gloom);
    if (area != nullptr && world.state.gloom.frames > 0 && !cleared)
        draw_gloom(world, art, canvas, *area);
}

}  // namespace sixty::platformer
