#include "sixty/tools/formats/tiled.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "sixty/tools/formats/tiled_document.hpp"
#include "sixty/tools/system/error.hpp"

namespace sixty::tiled {
namespace {

// Maps each tileset's first global tile id (`firstgid`) to the tileset.
using TilesetIndex = std::map<u32, const Tileset*>;

std::optional<ImageSource> read_image(const Node& node, const Path& file) {
    if (node.text("image").empty()) return std::nullopt;
    return ImageSource{beside(file, node.text("image")), node.colour("transparentcolor")};
}

// The shapes are in an object group, which reading TMX turns into a layer.
bool has_collision_shape(const Node& tile) {
    std::vector<Node> groups = tile.children("layers");
    groups.push_back(tile.child("objectgroup"));
    return std::ranges::any_of(
        groups, [](const Node& group) { return !group.children("objects").empty(); });
}

Tileset read_tileset(const Node& node, const Path& file) {
    Tileset tileset{.file = file,
                    .tile_width = node.whole("tilewidth"),
                    .tile_height = node.whole("tileheight"),
                    .margin = node.whole("margin"),
                    .spacing = node.whole("spacing"),
                    .offset_x = node.child("tileoffset").whole("x"),
                    .offset_y = node.child("tileoffset").whole("y"),
                    .object_alignment = node.text("objectalignment"),
                    .image = read_image(node, file),
                    .tiles = {}};
    for (const Node& entry : node.children("tiles")) {
        Tile& tile = tileset.tiles[entry.id("id")];
        tile = {entry.type(),
                entry.properties(),
                {},
                read_image(entry, file),
                entry.whole("x"),
                entry.whole("y"),
                entry.whole("width"),
                entry.whole("height"),
                has_collision_shape(entry)};
        for (const Node& frame : entry.children("animation")) {
            tile.animation.push_back({frame.id("tileid"), frame.whole("duration")});
        }
    }
    return tileset;
}

PlacedTile resolve(u32 global_id, const TilesetIndex& index, const std::string& place) {
    const u32 cleaned = global_id & 0x0FFFFFFF;
    auto found = index.upper_bound(cleaned);
    if (found == index.begin()) {
        throw Error(place, "tile {} belongs to no tileset. Add its tileset to the map", cleaned);
    }
    --found;
    return {found->second, cleaned - found->first, (global_id >> 31 & 1) != 0,
            (global_id >> 30 & 1) != 0, (global_id >> 29 & 1) != 0};
}

// Returns a tile object's origin as fractions of its width and height, from its top left corner.
Point anchor_of(const std::string& alignment) {
    if (alignment.empty() || alignment == "unspecified") return {0, 1};
    const auto along = [](bool first, bool last) { return first ? 0.0 : 0.5 + (last ? 0.5 : 0.0); };
    return {along(alignment.ends_with("left"), alignment.ends_with("right")),
            along(alignment.starts_with("top"), alignment.starts_with("bottom"))};
}

Object::Shape shape_of(const Node& node) {
    if (node.has("polygon")) return Object::Shape::polygon;
    if (node.has("polyline")) return Object::Shape::polyline;
    if (node.has("text")) return Object::Shape::text;
    return node.flag("ellipse") ? Object::Shape::ellipse : Object::Shape::rectangle;
}

void set_bounds(Object& object, const Node& node, Point anchor, const Layer& layer) {
    std::vector<Point> outline;
    for (const Node& point : node.children(node.has("polygon") ? "polygon" : "polyline")) {
        outline.push_back({point.number("x"), point.number("y")});
    }
    const bool is_line = !outline.empty();
    if (!is_line) {
        for (const Point corner : {Point{0, 0}, Point{1, 0}, Point{0, 1}, Point{1, 1}}) {
            outline.push_back({(corner.x - anchor.x) * node.number("width"),
                               (corner.y - anchor.y) * node.number("height")});
        }
    }
    const double angle = node.number("rotation") * std::numbers::pi / 180;
    for (Point& point : outline) {
        point = {point.x * std::cos(angle) - point.y * std::sin(angle),
                 point.x * std::sin(angle) + point.y * std::cos(angle)};
    }
    const auto [left, right] = std::ranges::minmax(outline, {}, &Point::x);
    const auto [top, bottom] = std::ranges::minmax(outline, {}, &Point::y);
    object.left = layer.offset_x + node.number("x") + left.x;
    object.top = layer.offset_y + node.number("y") + top.y;
    object.width = right.x - left.x;
    object.height = bottom.y - top.y;
    if (!is_line) return;
    for (const Point point : outline)
        object.points.push_back({object.left + point.x - left.x, object.top + point.y - top.y});
}

struct Template {
    Json object;
    Properties properties;
    TilesetIndex tilesets;
};

class MapReader {
public:
    MapReader(const Path& path, const SourceFolder& folder) : folder_(folder) { map_.file = path; }

    Map read() && {
        const Json document = read_document(map_.file, folder_);
        const Node root{document, map_.file};
        if (!root.has("orientation"))
            throw Error(map_.file, "is not a Tiled map. Give a .tmx or .tmj file");
        map_.orientation = root.text("orientation");
        map_.tile_width = root.whole("tilewidth");
        map_.tile_height = root.whole("tileheight");
        map_.background = root.colour("backgroundcolor");
        map_.parallax_origin_y = root.number("parallaxoriginy");
        infinite_ = root.flag("infinite");
        for (const Node& entry : root.children("tilesets")) add_tileset(entry, map_.file, index_);
        read_layers(root, {});
        if (infinite_) {
            span_tiles();
        } else {
            map_.columns = root.whole("width");
            map_.rows = root.whole("height");
        }
        return std::move(map_);
    }

private:
    void add_tileset(const Node& entry, const Path& named_in, TilesetIndex& index) {
        const Tileset*& slot = index[entry.id("firstgid")];
        if (!entry.has("source")) {
            slot = keep(read_tileset(entry, named_in));
            return;
        }
        const Path file = beside(named_in, entry.text("source"));
        const Tileset*& known = external_tilesets_[file];
        if (known == nullptr)
            known = keep(read_tileset({read_document(file, folder_), file}, file));
        slot = known;
    }

    void check_count(usize count, usize limit, std::string_view what) const {
        if (count > limit)
            throw Error(map_.file, "has more than the limit of {} {}. Split the map", limit, what);
    }

    const Template& template_at(const Path& file) {
        if (const auto known = templates_.find(file); known != templates_.end())
            return known->second;
        const Json document = read_document(file, folder_, max_template_bytes);
        const Node root{document, file};
        const Node object = root.child("object");
        if (object.has("template"))
            throw Error(
                file, "is a template that names a template, which could loop. Detach it in Tiled");
        Template read{
            object.json.is_object() ? object.json : Json::object(), object.properties(), {}};
        if (root.has("tileset")) add_tileset(root.child("tileset"), file, read.tilesets);
        return templates_.emplace(file, std::move(read)).first->second;
    }

    const Tileset* keep(Tileset tileset) {
        check_count(map_.tilesets.size() + 1, max_layers, "tilesets");
        return map_.tilesets.emplace_back(std::make_shared<Tileset>(std::move(tileset))).get();
    }

    void read_layers(const Node& parent, const Layer& inherited) {
        for (Node node : parent.children("layers")) {
            node.place = fmt::format("{}: layer \"{:.80}\"", map_.file.string(), node.text("name"));
            check_count(++layer_count_, max_layers, "layers");
            const Layer layer{
                .name = node.text("name"),
                .visible = inherited.visible && node.flag("visible", true),
                .blended = inherited.blended || node.number("opacity", 1) < 1 ||
                           node.colour("tintcolor").value_or(0xFFFFFF) != 0xFFFFFF,
                .offset_x = inherited.offset_x + node.number("offsetx"),
                .offset_y = inherited.offset_y + node.number("offsety"),
                .parallax_x = inherited.parallax_x * node.number("parallaxx", 1),
                .parallax_y = inherited.parallax_y * node.number("parallaxy", 1),
            };
            const std::string kind = node.text("type");
            if (kind == "group") {
                read_layers(node, layer);
            } else if (kind == "tilelayer") {
                read_tile_layer(node, layer);
            } else if (kind == "objectgroup") {
                for (const Node& object : node.children("objects")) read_object(object, layer);
            } else if (const auto image = read_image(node, map_.file)) {
                map_.image_layers.push_back({layer, *image, node.flag("repeaty")});
            }
        }
    }

    void read_tile_layer(const Node& node, const Layer& layer) {
        TileLayer& tiles = map_.tile_layers.emplace_back(TileLayer{layer, {}});
        for (const Node& chunk : infinite_ ? node.children("chunks") : std::vector{node}) {
            const std::vector<u32> ids = decode_cells(node, chunk);
            check_count(decoded_count_ += ids.size(), 16 * max_layer_cells,
                        "cells, counting empty ones");
            const int width = chunk.whole("width");
            const int left = chunk.whole("x");
            const int top = chunk.whole("y");
            for (int index = 0; index < std::ssize(ids); ++index) {
                if (ids[index] == 0) continue;
                if (++cell_count_ > max_layer_cells) {
                    throw Error(node.place,
                                "takes the map past the limit of {} tiles. Split the map",
                                max_layer_cells);
                }
                tiles.cells.push_back({left + index % width, top + index / width,
                                       resolve(ids[index], index_, node.place)});
            }
        }
    }

    void read_object(const Node& instance, const Layer& layer) {
        check_count(map_.objects.size() + 1, max_objects, "objects");
        Json merged = Json::object();
        Properties properties = instance.properties();
        TilesetIndex template_index;
        if (instance.has("template")) {
            const Template& base = template_at(beside(map_.file, instance.text("template")));
            merged = base.object;
            properties.insert(base.properties.begin(), base.properties.end());
            template_index = base.tilesets;
        }
        if (instance.json.is_object()) merged.update(instance.json);
        const Node node{merged,
                        fmt::format("{}: object {:.20}", instance.place, instance.text("id"))};

        Object object;
        object.id = node.whole("id");
        object.type = instance.type().empty() ? node.type() : instance.type();
        Point anchor{0, 0};
        if (node.has("gid")) {
            const PlacedTile placed =
                resolve(node.id("gid"), instance.has("gid") ? index_ : template_index, node.place);
            const Tile& tile = placed.tileset->tile(placed.id);
            if (object.type.empty()) object.type = tile.type;
            properties.insert(tile.properties.begin(), tile.properties.end());
            anchor = anchor_of(placed.tileset->object_alignment);
        }
        object.properties = std::move(properties);
        object.shape = shape_of(node);
        set_bounds(object, node, anchor, layer);
        map_.objects.push_back(std::move(object));
    }

    void span_tiles() {
        int last_column = 0;
        int last_row = 0;
        for (const TileLayer& layer : map_.tile_layers) {
            for (const TileLayer::Cell& cell : layer.cells) {
                map_.first_column = std::min(map_.first_column, cell.column);
                map_.first_row = std::min(map_.first_row, cell.row);
                last_column = std::max(last_column, cell.column);
                last_row = std::max(last_row, cell.row);
            }
        }
        map_.columns = last_column - map_.first_column + 1;
        map_.rows = last_row - map_.first_row + 1;
    }

    const SourceFolder& folder_;
    Map map_;
    TilesetIndex index_;
    std::map<Path, const Tileset*> external_tilesets_;
    std::map<Path, Template> templates_;
    usize layer_count_ = 0;
    usize decoded_count_ = 0;
    usize cell_count_ = 0;
    bool infinite_ = false;
};

}  // namespace

const Tile& Tileset::tile(u32 id) const {
    static const Tile plain;
    const auto found = tiles.find(id);
    return found == tiles.end() ? plain : found->second;
}

Map read_map(const Path& path, const SourceFolder& folder) {
    return MapReader(path, folder).read();
}

}  // namespace sixty::tiled
