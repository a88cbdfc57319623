#include "sixty/tests/roms/maze/trial.hpp"

#include <fmt/format.h>

namespace sixty::maze {
namespace {

constexpr std::string_view objects_xml = R"(
<object id="1" type="start" x="120" y="120" width="16" height="8"/>
<object id="2" type="pen" x="104" y="80" width="48" height="16"/>
<object id="3" type="bonus" x="120" y="104" width="16" height="8"/>
<object id="4" type="tunnel" x="0" y="88" width="8" height="8"><properties><property name="partner" value="5"/></properties></object>
<object id="5" type="tunnel" x="248" y="88" width="8" height="8"><properties><property name="partner" value="4"/></properties></object>
<object id="6" type="slow" x="0" y="88" width="48" height="8"/>
<object id="7" type="no_up" x="96" y="48" width="24" height="8"/>)";

// The arcade's corners, as far as they fit.
constexpr std::array<GridCell, ghost_count> corners = {{{25, 0}, {2, 0}, {27, 29}, {0, 29}}};

std::string maze_xml(const Plan& plan) {
    std::vector<usize> cells;
    for (int row = 0; row < rows; ++row) {
        const bool drawn = row >= 2 && row - 2 < std::ssize(plan.rows);
        for (const char letter : drawn ? plan.rows[row - 2] : std::string(columns, '#'))
            cells.push_back(std::string_view(" #-.o").find(letter));
    }
    std::string objects(objects_xml);
    for (usize role = 0; role < ghost_count; ++role) {
        objects += fmt::format(
            R"(<object type="scatter" x="{}" y="{}"><properties><property name="ghost" value="{}"/></properties></object>)",
            corners[role].centre_x(), corners[role].centre_y(), enum_names<Role>[role]);
    }
    for (const auto& [from, to] : plan.edits) objects = test::replaced(objects, from, to);
    return fmt::format(
        R"(<map orientation="orthogonal" width="32" height="30" tilewidth="8" tileheight="8">
<tileset firstgid="1" tilewidth="8" tileheight="8"><image source="plain.png"/>
<tile id="0" type="wall"/><tile id="1" type="door"/><tile id="2" type="dot"/><tile id="3" type="power"/></tileset>
<layer width="32" height="30"><data encoding="csv">{}</data></layer><objectgroup>{}</objectgroup></map>)",
        fmt::join(cells, ","), objects);
}

}  // namespace

Game make_game(const Plan& plan) {
    const test::Scratch folder;
    const Path bundled = test::source_path("roms/maze");
    for (const char* name : {"art", "music"})
        create_directory_symlink(bundled / name, folder / name);
    folder.write("plain.png", Image(32, 8));
    const std::string map = maze_xml(plan);
    for (const char* name : {"1.tmx", "2.tmx", "3.tmx", "4.tmx", "title.tmx"})
        folder.write(name, map);

    auto tuning = plan.tuning;
    const std::string drawing = fmt::format("{}", fmt::join(plan.rows, ""));
    tuning.emplace("standard_dots", std::to_string(std::ranges::count(drawing, '.') +
                                                   std::ranges::count(drawing, 'o')));
    std::string manifest = test::replaced(read_file(bundled / "cart.toml"), "\ndemo = ", "\n# ");
    for (const auto& [key, value] : tuning) manifest = test::with_value(manifest, key, value);
    while (manifest.find("levels/") != std::string::npos)
        manifest = test::replaced(manifest, "levels/", "");
    folder.write("cart.toml", test::replaced(manifest, "screens/", ""));
    return test::loader().open(folder.path());
}

const Game& Trial::plain_game() {
    static const Game game = make_game();
    return game;
}

void Trial::place_hero(GridCell cell, Heading heading) {
    round().hero = {
        {static_cast<i16>(cell.centre_x()), static_cast<i16>(cell.centre_y()), 0, heading}, {}};
}

void Trial::place_ghost(Role role, GridCell cell, Heading heading) {
    ghost(role) = {{static_cast<i16>(cell.centre_x()), static_cast<i16>(cell.centre_y())}};
    World placing = world();
    start_roaming(placing, role, heading);
}

void Trial::bench_ghosts() {
    // One that is leaving from this far below takes 18 minutes to arrive.
    for (Ghost& benched : round().ghosts) benched = {{127, 32000}, Ghost::State::leaving};
}

void Trial::clear_dots() {
    std::ranges::replace_if(
        memory().map, [](Tile tile) { return tile >= Tile::dot; }, Tile::empty);
}

void Trial::feed(Tile tile) {
    memory().map[number_of(hero().cell())] = tile;
    round().hero.stall_frames = 0;
    hero().subpixels = 0;
    wait(1);
}

}  // namespace sixty::maze
