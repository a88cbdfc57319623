#include "sixty/tools/packer/schema_warnings.hpp"

namespace sixty {
namespace {

void warn_of_kinds(Packing& packing, const std::string& code_place) {
    const View<TileKind> kinds = packing.schema().tile_kinds;
    constexpr auto in_play = TileKind::Picture::appears_in_play;
    // An author who has marked any kind knows of the mark, and may well have spare tiles.
    const bool marks_none = std::ranges::count(kinds, in_play, &TileKind::picture) == 0;
    for (usize kind = 1; kind < kinds.size(); ++kind) {
        const bool has_tile = packing.kinds_with_tiles.contains(kind);
        if (kinds[kind].picture == in_play && !has_tile) {
            packing.warn(fmt::format(
                "{}: the kind \"{}\" appears in play, but no level's tileset has a tile of that "
                "class, so it will be blank. Give a tile that class",
                code_place, kinds[kind].name));
        }
        if (marks_none && has_tile && std::ranges::count(packing.draft.rules.cells, kind) == 0) {
            packing.warn(fmt::format(
                "{}: no level has a tile of the kind \"{}\". If the rules place it, it will be "
                "blank until `tile_kinds_of` marks it TileKind::Picture::appears_in_play",
                code_place, kinds[kind].name));
        }
    }
}

}  // namespace

void warn_of_schema_gaps(Packing& packing, const TomlValue& manifest) {
    if (const auto screens = manifest.find("screens");
        screens && packing.schema().screens.empty()) {
        packing.warn(fmt::format(
            "{}: is not used, since the rules name no screens. Set `.screens` in their schema",
            screens->place()));
    }
    // Nobody can change a bundled program's kinds, and most games use only some of them.
    if (const auto code = manifest.find("code"); code && packing.problems.empty())
        warn_of_kinds(packing, code->place());
}

}  // namespace sixty
