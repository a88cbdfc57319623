#include "layout.hpp"

#include <cstring>

namespace sixty::maze {
namespace {

// The score display covers two rows at the top and two at the bottom.
constexpr int display_rows = 2;

class Baker {
public:
    explicit Baker(const LevelMap& map) : map_(map) {}

    BakeResult bake() && {
        if (map_.columns != columns || map_.rows != rows)
            return {{{"a maze is 32x30 cells, the whole screen. Resize the map"}}, {}};
        find_lanes();
        for (const ObjectRecord& object : map_.objects) read_object(object);
        check_landmarks();
        if (result_.complaints.empty()) check_routes();
        result_.baked.resize(sizeof(Layout) / sizeof(u16));
        std::memcpy(result_.baked.data(), &layout_, sizeof layout_);
        return std::move(result_);
    }

private:
    Tile tile(GridCell cell) const { return static_cast<Tile>(map_.kind(cell.column, cell.row)); }
    bool is_lane(GridCell cell) const {
        return on_screen(cell) && cell.row >= display_rows && cell.row < rows - display_rows &&
               tile(cell) != Tile::wall && tile(cell) != Tile::door;
    }
    Layout::Lane& lane(GridCell cell) { return layout_.lanes[number_of(cell)]; }
    void open(GridCell cell, Heading heading) {
        lane(cell).flags |= static_cast<u16>(1 << index_of(heading));
    }

    void complain(GridCell cell, const std::string& cause_and_mend) {
        result_.complaints.push_back({cause_and_mend, cell.column, cell.row});
    }

    // Returns the object's centre, snapped vertically to the middle of its row. If the centre lies
    // between two columns, a rectangle takes the left one.
    static Position spot_of(const ObjectRecord& object) {
        const Box box = box_of(object);
        const int x = box.centre_x() - (object.width > 0 ? 1 : 0);
        return {saturate<u16>(x), saturate<u16>(GridCell::at(x, box.centre_y()).centre_y())};
    }

    void find_lanes() {
        for (usize number = 0; number < cell_count; ++number) {
            const GridCell cell = cell_numbered(number);
            if (tile(cell) == Tile::dot || tile(cell) == Tile::power) ++layout_.dots;
            for (const Heading heading : headings) {
                if (is_lane(cell) && is_lane(cell.toward(heading))) open(cell, heading);
            }
        }
    }

    void read_object(const ObjectRecord& object) {
        switch (class_of(object)) {
        case Object::start: layout_.start = spot_of(object); break;
        case Object::bonus: layout_.bonus = spot_of(object); break;
        case Object::pen: read_pen(box_of(object)); break;
        case Object::scatter:
            layout_.scatter[index_of(object.properties.as<ScatterTarget>().ghost)] =
                spot_of(object);
            break;
        case Object::tunnel: read_tunnel(object); break;
        case Object::slow: mark(box_of(object), Layout::Lane::slow); break;
        case Object::no_up: mark(box_of(object), Layout::Lane::no_up); break;
        }
    }

    void mark(const Box& area, u16 flag) {
        for (usize number = 0; number < cell_count; ++number) {
            const GridCell cell = cell_numbered(number);
            if (area.contains(cell.centre_x(), cell.centre_y())) lane(cell).flags |= flag;
        }
    }

    void read_pen(const Box& pen) {
        const GridCell corner = GridCell::at(pen.left + 3, pen.top + 4);
        constexpr int least_width = 6 * GridCell::size;
        if (pen.right - pen.left < least_width)
            return complain(corner, "the pen is under 6 cells wide. Widen it");
        for (usize number = 0; number < cell_count; ++number) {
            const GridCell cell = cell_numbered(number);
            if (pen.contains(cell.centre_x(), cell.centre_y()) && tile(cell) != Tile::empty) {
                return complain(cell,
                                "the pen must cover only empty cells. Fit it inside its walls");
            }
        }
        int door_sum = 0;
        int door_cells = 0;
        for (GridCell cell = corner.toward(Heading::up); cell.centre_x() < pen.right;
             ++cell.column) {
            if (tile(cell) != Tile::door) continue;
            door_sum += cell.centre_x();
            ++door_cells;
        }
        if (door_cells == 0)
            return complain(
                corner, "there is no way out of the pen. Put \"door\" tiles in the wall above it");
        layout_.pen = {saturate<u16>(pen.centre_x() - 1), saturate<u16>(pen.centre_y())};
        layout_.doorstep = {saturate<u16>(door_sum / door_cells),
                            saturate<u16>(corner.toward(Heading::up, 2).centre_y())};
    }

    // Returns the heading that points away from the mouth's only neighbouring lane, or nothing if
    // the mouth is not a dead end.
    std::optional<Heading> outward_from(GridCell mouth) const {
        const auto is_way_in = [&](Heading heading) { return is_lane(mouth.toward(heading)); };
        if (!is_lane(mouth) || std::count_if(headings.begin(), headings.end(), is_way_in) != 1)
            return std::nullopt;
        return opposite(*std::find_if(headings.begin(), headings.end(), is_way_in));
    }

    void read_tunnel(const ObjectRecord& object) {
        const auto partner_of = [&](const ObjectRecord& mouth) {
            const usize number =
                class_of(mouth) == Object::tunnel ? mouth.properties.as<TunnelMouth>().partner : 0;
            return number == 0 ? nullptr : &map_.objects[number - 1];
        };
        const GridCell cell = spot_of(object).cell();
        const ObjectRecord* const partner = partner_of(object);
        if (partner == nullptr || partner == &object || partner_of(*partner) != &object) {
            return complain(cell,
                            "this tunnel is unpaired. Set its \"partner\" to another tunnel whose "
                            "partner is this one");
        }
        const GridCell far = spot_of(*partner).cell();
        const auto outward = outward_from(cell);
        if (!outward)
            return complain(cell, "this tunnel is not the last cell of a lane. Move it there");
        if (outward_from(far).value_or(opposite(*outward)) != opposite(*outward)) {
            return complain(cell,
                            "this tunnel and its partner must face opposite ways, so that the "
                            "heading is kept. Move one");
        }
        open(cell, *outward);
        lane(cell).partner = static_cast<u16>(number_of(far) + 1);
        lane(cell).outward = static_cast<u16>(*outward);
    }

    void check_landmarks() {
        const auto need_one = [&](const std::string& what, auto matches) {
            if (std::count_if(map_.objects.begin(), map_.objects.end(), matches) != 1)
                result_.complaints.push_back(
                    {"a maze needs exactly one " + what + ". Add or remove one"});
        };
        for (const Object wanted : {Object::start, Object::pen, Object::bonus}) {
            need_one(
                "object of class \"" + std::string(object_classes[index_of(wanted)].name) + '"',
                [&](const ObjectRecord& object) { return class_of(object) == wanted; });
        }
        for (usize role = 0; role < ghost_count; ++role) {
            need_one("\"scatter\" for the ghost \"" + std::string(enum_names<Role>[role]) + '"',
                     [&](const ObjectRecord& object) {
                         return class_of(object) == Object::scatter &&
                                index_of(object.properties.as<ScatterTarget>().ghost) == role;
                     });
        }
        if (layout_.dots == 0) result_.complaints.push_back({"a maze needs a dot. Add some"});
    }

    void check_routes() {
        const GridCell start = layout_.start.cell();
        if (!layout_.leads(start, Heading::left) && !layout_.leads(start, Heading::right)) {
            return complain(start, "the start is not in a horizontal lane. Move it");
        }
        const auto from_start = layout_.steps_from(start);
        const auto reachable = [&](GridCell cell) {
            return from_start[number_of(cell)] != Layout::unreachable;
        };
        if (!reachable(layout_.doorstep.cell())) {
            complain(layout_.doorstep.cell(),
                     "there is no way out of the pen: this cell above its door does not lead to "
                     "the start. Open a lane");
        }
        if (!reachable(layout_.bonus.cell()))
            complain(layout_.bonus.cell(), "the bonus cannot be reached. Move it into a lane");

        const auto from_door = layout_.steps_from(layout_.doorstep.cell());
        for (usize number = 0; number < cell_count; ++number) {
            const GridCell cell = cell_numbered(number);
            lane(cell).home_steps = from_door[number];
            if ((tile(cell) == Tile::dot || tile(cell) == Tile::power) && !reachable(cell)) {
                complain(cell, "this dot cannot be reached. Open a lane to it, or remove it");
            }
        }
    }

    const LevelMap& map_;
    Layout layout_{};
    BakeResult result_;
};

}  // namespace

std::array<u16, cell_count> Layout::steps_from(GridCell origin) const {
    std::array<u16, cell_count> steps{};
    steps.fill(unreachable);
    steps[number_of(origin)] = 0;
    std::vector queue{origin};
    for (usize next = 0; next < queue.size(); ++next) {
        const GridCell cell = queue[next];
        for (const Heading heading : headings) {
            const GridCell to = beyond(cell, heading);
            if (!leads(cell, heading) || steps[number_of(to)] != unreachable) continue;
            steps[number_of(to)] = static_cast<u16>(steps[number_of(cell)] + 1);
            queue.push_back(to);
        }
    }
    return steps;
}

BakeResult bake(const LevelMap& map) {
    return Baker(map).bake();
}

}  // namespace sixty::maze
