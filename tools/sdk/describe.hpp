// Writes a Program's tables, in the order in which the console's TableReader reads them.
#pragma once

#include "sixty/core/console/hooks_present.hpp"
#include "word_writer.hpp"

namespace sixty::sdk {

inline void write_names(WordWriter& out, Names names) {
    out.list(names, [&](std::string_view name) { out.counted(name); });
}

// A list of entries that each start with a name and a meaning.
template <class Entry, class WriteRest>
void write_entries(WordWriter& out, View<Entry> entries, WriteRest write_rest) {
    out.list(entries, [&](const Entry& entry) {
        out.counted(entry.name);
        out.counted(entry.meaning);
        write_rest(entry);
    });
}

inline void write_fields(WordWriter& out, View<Field> fields) {
    write_entries(out, fields, [&](const Field& entry) {
        out.words(entry.offset, entry.count, entry.stride, entry.type.bytes, entry.type.is_signed,
                  entry.type.fraction_bits);
        write_names(out, entry.labels);
        write_fields(out, entry.members());
    });
}

inline void write_settings(WordWriter& out, View<Setting> settings) {
    write_entries(out, settings, [&](const Setting& entry) {
        out.words(entry.offset, entry.count, entry.unit, entry.least, entry.most);
        write_names(out, entry.choices);
        out.words(entry.fallback.has_value(), entry.fallback.value_or(0));
    });
}

inline void describe(WordWriter& out, const Program& program) {
    const Schema& schema = program.schema;
    out.counted(program.name);
    out.words(program.revision, hooks_present(program), program.battery.offset,
              program.battery.size);
    write_fields(out, program.ram);
    out.words(schema.cell_size, schema.text_over_maps, schema.uses_jumps);
    write_settings(out, schema.tuning);
    write_settings(out, schema.level_settings);
    write_entries(out, schema.tile_kinds, [&](const TileKind& kind) { out.words(kind.picture); });
    write_entries(out, schema.object_classes,
                  [&](const ObjectClass& entry) { write_settings(out, entry.properties); });
    for (const Names names : {schema.animations, schema.screens, schema.songs, schema.effects})
        write_names(out, names);
    out.counted(program.guide.inputs);
    write_names(out, program.lens.paces);
    write_names(out, schema.texts);
    out.words(schema.text_area.columns, schema.text_area.rows);
    for (const TileKind& kind : schema.tile_kinds) out.words(kind.mirror);
}

}  // namespace sixty::sdk
