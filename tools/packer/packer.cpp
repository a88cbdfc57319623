#include "sixty/tools/packer/packer.hpp"

#include <deque>

#include "sixty/tools/formats/movie_file.hpp"
#include "sixty/tools/packer/accents.hpp"
#include "sixty/tools/packer/art_checks.hpp"
#include "sixty/tools/packer/control_labels.hpp"
#include "sixty/tools/packer/font.hpp"
#include "sixty/tools/packer/jumps.hpp"
#include "sixty/tools/packer/map_art.hpp"
#include "sixty/tools/packer/map_rules.hpp"
#include "sixty/tools/packer/program.hpp"
#include "sixty/tools/packer/schema_warnings.hpp"
#include "sixty/tools/packer/settings.hpp"
#include "sixty/tools/packer/sound.hpp"
#include "sixty/tools/packer/sprites.hpp"
#include "sixty/tools/packer/texts.hpp"
#include "sixty/tools/system/text.hpp"

namespace sixty {
namespace {

void pack_headers(Packing& packing, const TomlValue& manifest) {
    RulesHeader& rules = packing.draft.rules.header[0];
    rules.program = Name::from(packing.program.name);
    // The manifest names its revision, so that a newer Sixty still packs it with the same rules.
    rules.revision = manifest["revision"].whole(1, INT32_MAX);
    const TomlValue title = manifest["title"];
    packing.draft.art.header[0].title = checked_name(title.text(), title.place());
    // Saves are named after the title's bytes, so the packer must not change them unasked.
    if (const std::string composed = compose_accents(title.text()); composed != title.text()) {
        packing.warn(
            fmt::format("{}: has a combining accent (NFD), which the console draws as a blank "
                        "after its letter. "
                        "Write it as \"{}\". Saves made under the old spelling will not be found",
                        title.place(), composed));
    }
    if (const auto id = manifest.find("id"))
        packing.draft.art.id.push_back(checked_name(id->text(), id->place()));
}

void pack_jumps(Packing& packing, const Path& folder) {
    const std::vector<Path> files = packing.folder.list(folder, ".toml");
    packing.folder.require(folder, fmt::format("{} needs jump files", packing.program.name));
    // Reading these as jumps would change the rules hash of a folder that has always had one.
    for (const Path& file : packing.folder.list_tree(folder)) {
        const std::string name = lower_case(file.filename());
        if (file.extension() == ".toml" ||
            !(name.ends_with(".toml") || name.ends_with(".toml.txt")))
            continue;
        packing.warn_of_likely_cause(
            fmt::format("{}: is not used as a jump, since its name does not end in exactly "
                        "\".toml\". Rename it",
                        file.string()));
    }
    if (files.empty() || files.size() > max_jumps) {
        throw Error(folder, "has {} jump files, but {} needs from 1 to {}", files.size(),
                    packing.program.name, max_jumps);
    }
    const auto read = [&](const Path& file) { return TomlValue::read(file, packing.folder); };
    for (const Path& file : files)
        packing.problems.attempt([&] { pack_jump(packing.draft.rules, file, read); });
}

// Levels that name the same file share one map.
u16 pack_map(Packing& packing, const Path& file, std::vector<Path>& packed) {
    const usize number = std::ranges::find(packed, file) - packed.begin();
    if (number == packed.size()) {
        packed.push_back(file);
        const MapGrid grid(packing, file);
        packing.draft.rules.maps.push_back(pack_map_rules(packing, grid));
        packing.draft.art.maps.push_back(pack_map_art(packing, grid, MapUse::level));
    }
    return static_cast<u16>(number);
}

void pack_tuning(Packing& packing, const TomlValue& manifest) {
    if (packing.schema().tuning.empty()) return;
    pack_settings(packing, packing.schema().tuning, manifest["tuning"],
                  packing.draft.rules.header[0].tuning.bytes);
}

void pack_level_settings(Packing& packing, const TomlValue& source, LevelRecord& level) {
    std::vector<std::string> keys = {"name", "map", "song"};
    if (packing.schema().uses_jumps) keys.emplace_back("jump");
    pack_settings(packing, packing.schema().level_settings, source, level.settings.bytes, keys);
}

void pack_level(Packing& packing, const TomlValue& source, const TomlValue& manifest,
                std::vector<Path>& maps) {
    LevelRecord& level = packing.draft.rules.levels.emplace_back();
    pack_level_settings(packing, source, level);
    packing.problems.attempt(
        [&] { level.map = pack_map(packing, source["map"].existing_path(packing.folder), maps); });

    Name& shown_name = packing.draft.art.level_names.emplace_back();
    if (const auto name = source.find("name")) {
        const std::string text = compose_accents(name->text());
        shown_name = checked_name(text, name->place());
        check_level_name(packing, text, name->place());
    }
    if (packing.schema().uses_jumps) {
        const TomlValue jump = source.find("jump") ? source["jump"] : manifest["jump"];
        level.jump = static_cast<u16>(
            find_name(jump.text(), names_of(packing.draft.rules.jumps), "jump", jump.place()));
    }
}

void pack_levels(Packing& packing, const TomlValue& manifest) {
    const std::vector<TomlValue> levels = manifest["levels"].list();
    if (levels.empty() || levels.size() > max_levels) {
        throw Error(manifest["levels"].place(), "has {} levels, but must have from 1 to {}",
                    levels.size(), max_levels);
    }
    std::vector<Path> maps;
    for (const TomlValue& level : levels) {
        packing.problems.attempt([&] { pack_level(packing, level, manifest, maps); });
    }
}

// The demo goes in the rules section, because its input affects RAM.
void pack_demo(Packing& packing, const TomlValue& source) {
    const Path file = source.existing_path(packing.folder);
    const Movie movie = parse_movie(packing.folder.read(file, max_movie_bytes), file);
    auto& rules = packing.draft.rules;
    if (movie.level > rules.levels.size() || movie.log.size() > UINT16_MAX) {
        throw Error(source.place(),
                    "must start on one of these levels, and last at most {} frames. Record it "
                    "again with --level",
                    UINT16_MAX);
    }
    rules.header[0].demo_level = movie.level;
    for (const LoggedFrame& frame : movie.log) {
        const u8 buttons = frame.input.pads[0].bits;
        if (rules.demo.empty() || rules.demo.back().buttons != buttons ||
            rules.demo.back().frames == UINT8_MAX)
            rules.demo.push_back({buttons, 0});
        ++rules.demo.back().frames;
    }
}

void pack_screens(Packing& packing, const TomlValue& screens) {
    packing.problems.attempt([&] { screens.allow_only(names_of(packing.schema().screens)); });
    for (const std::string_view name : packing.schema().screens) {
        packing.problems.attempt([&] {
            const MapGrid grid(packing, screens[name].existing_path(packing.folder));
            packing.draft.art.screens.push_back(pack_map_art(packing, grid, MapUse::screen));
        });
    }
}

void pack_parts(Packing& packing, const Path& folder, const TomlValue& manifest) {
    const Schema& schema = packing.schema();
    Problems& problems = packing.problems;
    packing.draft.rules.header.emplace_back();
    packing.draft.art.header.emplace_back();

    problems.attempt([&] {
        manifest.allow_only({"program", "revision", "code", "id", "title", "jump", "tuning", "font",
                             "sprite_palettes", "sheets", "screens", "songs", "effects", "levels",
                             "demo", "text", "palette", "chunky_pictures", "controls"});
    });
    problems.attempt([&] { pack_headers(packing, manifest); });
    if (schema.uses_jumps) {
        problems.attempt([&] { pack_jumps(packing, folder / "jumps"); });
        // Otherwise every level and setting that names a jump would be one more problem.
        if (packing.draft.rules.jumps.empty()) return;
    }
    problems.attempt([&] { pack_control_labels(packing, manifest); });
    problems.attempt([&] { read_palettes(packing, manifest); });
    problems.attempt([&] { pack_font(packing, manifest); });
    add_stand_ins(packing, packing.draft.art.header[0].title.text());
    problems.attempt([&] { pack_named_texts(packing, manifest); });
    problems.attempt([&] { pack_tuning(packing, manifest); });
    problems.attempt([&] { pack_sprites(packing, manifest); });
    problems.attempt([&] { pack_levels(packing, manifest); });
    if (!schema.screens.empty())
        problems.attempt([&] { pack_screens(packing, manifest["screens"]); });
    warn_of_schema_gaps(packing, manifest);
    if (const auto demo = manifest.find("demo"))
        problems.attempt([&] { pack_demo(packing, *demo); });
    problems.attempt([&] { pack_sound(packing, manifest); });
    problems.attempt([&] { check_pictures(packing, manifest); });
}

std::unique_ptr<Packing> pack_once(const LoadedProgram& program, const SourceFolder& source,
                                   const TomlValue& manifest, bool clears_font,
                                   std::vector<ColourMove> moves = {}) {
    auto packing = std::make_unique<Packing>(Packing{program, source});
    packing->font.must_be_clear = clears_font;
    packing->bitmaps.move_colours(std::move(moves));
    try {
        pack_parts(*packing, source.root(), manifest);
    } catch (const Problems::TooManyProblems&) {
        // Packing stops early, and keeps the problems found so far.
    }
    return packing;
}

// Every map keeps the font's colours, so an opaque font's background can be what a map has no room
// for. Only packing without it shows that.
void try_clear_font(std::unique_ptr<Packing>& packing, const TomlValue& manifest) {
    if (packing->problems.empty() || !packing->font.is_opaque) return;
    auto repacked = pack_once(packing->program, packing->folder, manifest, true);
    if (repacked->problems.count() - (repacked->font.asks_for_key ? 1 : 0) <
        packing->problems.count())
        packing = std::move(repacked);
}

// Packs again with merged colours moved apart. A move can give a tile a fourth colour or a map a
// fifth palette, and only packing shows that. So a batch of moves that fails is halved, and each
// half is tried in turn.
void keep_colours_apart(std::unique_ptr<Packing>& packing, const TomlValue& manifest) {
    // Each try costs a whole packing, and an author may be waiting for a live reload.
    constexpr int most_tries = 12;
    const BitmapCache& bitmaps = packing->bitmaps;
    const std::vector<ColourMove> moves =
        plan_colour_moves(bitmaps.shown_colours(), bitmaps.findings().backdrops, bitmaps.table());
    std::vector<ColourMove> made;
    std::deque<View<ColourMove>> batches;
    if (!moves.empty()) batches.emplace_back(moves);
    for (int tries = 0; tries < most_tries && !batches.empty(); ++tries, batches.pop_front()) {
        const View<ColourMove> batch = batches.front();
        std::vector<ColourMove> trial = made;
        trial.insert(trial.end(), batch.begin(), batch.end());
        auto repacked = pack_once(packing->program, packing->folder, manifest,
                                  packing->font.must_be_clear, trial);
        if (repacked->problems.empty() && repacked->compromises <= packing->compromises) {
            packing = std::move(repacked);
            made = std::move(trial);
        } else if (batch.size() > 1) {
            batches.push_back(batch.first(batch.size() / 2));
            batches.push_back(batch.subspan(batch.size() / 2));
        }
    }
}

}  // namespace

Packed pack(const SourceFolder& source, const Catalog& catalog) {
    const Path& folder = source.root();
    const TomlValue manifest = TomlValue::read(folder / "cart.toml", source);
    ChosenProgram chosen = choose_program(manifest, source, catalog);
    std::unique_ptr<Packing> packing = pack_once(*chosen.program, source, manifest, false);
    try_clear_font(packing, manifest);
    packing->problems.throw_if_any();
    keep_colours_apart(packing, manifest);

    packing->draft.program = std::move(chosen.image);
    append(chosen.warnings, packing->warnings_in_order());
    Packed packed{write_image(std::move(packing->draft)), std::move(chosen.warnings),
                  chosen.program};
    if (packed.image.size() > max_cartridge_bytes) {
        throw Error(folder, "packs to more than the limit of {} MiB. Remove some levels or music",
                    max_cartridge_bytes >> 20);
    }
    return packed;
}

std::vector<std::byte> retune(const Game& game, const Path& folder, const TomlReader& read) {
    Packing packing{game.program(), {}, draft_of(game.cartridge())};
    packing.keeps_texts = true;
    RulesTables<Growing>& rules = packing.draft.rules;
    const std::vector<std::string> jumps = names_of(rules.jumps);
    rules.jumps.clear();
    rules.jump_tiers.clear();
    rules.rise_steps.clear();
    rules.fall_gravities.clear();
    for (const std::string& name : jumps) pack_jump(rules, jump_file(folder, name), read);

    const TomlValue manifest = read(folder / "cart.toml");
    pack_tuning(packing, manifest);
    const std::vector<TomlValue> levels = manifest["levels"].list();
    for (usize index = 0; index < std::min(levels.size(), rules.levels.size()); ++index)
        pack_level_settings(packing, levels[index], rules.levels[index]);
    packing.problems.throw_if_any();
    return write_image(std::move(packing.draft));
}

}  // namespace sixty
