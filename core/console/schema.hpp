// A Schema is what a program expects of its cartridge. Each list of names is usually the
// `enum_names` of an enum, whose values the program then uses to choose among them.
#pragma once

#include "sixty/core/console/setting.hpp"

namespace sixty {

// A tile's class in Tiled. Kind 0 is that of empty cells and of tiles with no class.
struct TileKind {
    enum class Picture : u8 {
        as_placed,
        // The program places this kind during play, so each map's tilesets should offer a tile for
        // it.
        appears_in_play,
        editor_only,  // Its tile only marks the cell for the designer.
        background,   // Its tile stays behind another that is taken away, as water does behind a
                      // coin.
    };

    std::string_view name;
    std::string_view meaning;
    Picture picture = Picture::as_placed;
    // For a kind that has a direction, such as a slope: the kind that it is when flipped sideways.
    u8 mirror = 0;
};

struct ObjectClass {
    std::string_view name;
    std::string_view meaning;
    View<Setting> properties{};
};

template <class Enum>
struct TileNote {
    Enum kind;
    std::string_view meaning;
    TileKind::Picture picture = TileKind::Picture::as_placed;
    Enum mirror{};
};

template <class Enum>
struct ObjectNote {
    Enum object_class;
    std::string_view meaning;
    View<Setting> properties{};
};

// These two make a table from an enum. Notes may be given for any of its values, in any order.
template <class Enum>
constexpr auto tile_kinds_of(std::initializer_list<TileNote<Enum>> notes = {}) {
    std::array<TileKind, enum_names<Enum>.size()> kinds{};
    for (const TileNote<Enum>& note : notes)
        kinds[index_of(note.kind)] = {{}, note.meaning, note.picture, static_cast<u8>(note.mirror)};
    for (usize index = 0; index < kinds.size(); ++index)
        kinds[index].name = enum_names<Enum>[index];
    return kinds;
}

template <class Enum>
constexpr auto object_classes_of(std::initializer_list<ObjectNote<Enum>> notes = {}) {
    std::array<ObjectClass, enum_names<Enum>.size()> classes{};
    for (const ObjectNote<Enum>& note : notes)
        classes[index_of(note.object_class)] = {{}, note.meaning, note.properties};
    for (usize index = 0; index < classes.size(); ++index)
        classes[index].name = enum_names<Enum>[index];
    return classes;
}

// The room for a text, in characters. The default is that of the kit's TextBox.
struct TextArea {
    int columns = 28;
    int rows = 4;
};

struct Schema {
    int cell_size = 16;  // 8 or 16 px.
    bool text_over_maps = false;
    bool uses_jumps = false;
    View<Setting> tuning{};
    View<Setting> level_settings{};
    View<TileKind> tile_kinds{};
    View<ObjectClass> object_classes{};
    Names animations{};
    Names screens{};
    Names songs{};
    Names effects{};
    Names texts{};         // The keys of `[text]`. The first has TextId 0, and so on.
    TextArea text_area{};  // Packing warns of any text that does not fit in this.
};

}  // namespace sixty
