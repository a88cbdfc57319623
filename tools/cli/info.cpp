#include <cmath>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "sixty/core/audio/sound_chip.hpp"
#include "sixty/core/console/ram_migration.hpp"
#include "sixty/tools/cli/commands.hpp"
#include "sixty/tools/cli/source_facts.hpp"
#include "sixty/tools/formats/foreign_formats.hpp"
#include "sixty/tools/formats/movie_file.hpp"
#include "sixty/tools/formats/saves.hpp"
#include "sixty/tools/formats/tiled_facts.hpp"
#include "sixty/tools/formats/wav.hpp"
#include "sixty/tools/music/performance.hpp"
#include "sixty/tools/packer/budgets.hpp"
#include "sixty/tools/packer/map_warnings.hpp"
#include "sixty/tools/system/error.hpp"
#include "sixty/tools/system/text.hpp"

namespace sixty::cli {
namespace {

using Json = nlohmann::ordered_json;

Json describe_song(const famitracker::Module& module) {
    Json tracks = Json::array();
    Json warnings = module.warnings;
    for (usize index = 0; index < module.tracks.size(); ++index) {
        Json& track =
            tracks.emplace_back(Json{{"number", index + 1}, {"name", module.tracks[index].name}});
        try {
            const music::Performance performance = music::perform(module, index);
            track["frames"] = performance.first_pass_frames;
            track["loop_frames"] = performance.loop_frames();
            track["notes_played"] = performance.notes;
            for (const std::string& warning : performance.warnings) warnings.push_back(warning);
        } catch (const Error& error) {
            track["unusable"] = error.what();
        }
    }
    return {{"kind", "song"},          {"format", module.format}, {"title", module.title},
            {"author", module.author}, {"tracks", tracks.size()}, {"track_list", tracks},
            {"warnings", warnings}};
}

void render_track(const famitracker::Module& module, const InfoOptions& options) {
    const music::Performance performance =
        music::perform(module, music::find_track(module, options.track, options.file));
    WavWriter wav(options.wav, performance.first_pass_frames);
    SoundChip chip;
    Samples samples;
    for (const auto& frame : std::span(performance.frames).first(performance.first_pass_frames)) {
        chip.run_frame(frame.voices, samples);
        wav.add(samples);
    }
    wav.finish();
}

Json describe_cartridge(const Game& game) {
    Json budgets = Json::array();
    for (const Budget& budget : measure_budgets(game))
        budgets.push_back({{"name", budget.name}, {"used", budget.used}, {"limit", budget.limit}});
    return {{"kind", "cartridge"},
            {"title", game.cartridge().title()},
            {"program", game.program().name},
            {"revision", game.rules().header[0].revision},
            {"rules_hash", fmt::format("{:016x}", game.cartridge().rules_hash())},
            {"bytes", game.cartridge().image().size()},
            {"program_bytes", game.cartridge().sections().program.size()},
            {"levels", game.rules().levels.size()},
            {"jumps", names_of(game.rules().jumps)},
            {"budgets", budgets}};
}

Json describe_movie(const Movie& movie) {
    const auto count = [&](auto test) {
        return std::ranges::count_if(movie.log, test, &LoggedFrame::input);
    };
    Json held;
    for (usize button = 0; button < button_names.size(); ++button) {
        held[std::string(button_names[button])] =
            count([&](Input input) { return input.pads[0].has(static_cast<Button>(button)); });
    }
    Json json = {{"kind", "movie"},
                 {"game", movie.game},
                 {"author", movie.author},
                 {"frames", movie.log.size()},
                 {"held", held},
                 {"resets", count([](Input input) { return input.reset; })},
                 {"powers", count([](Input input) { return input.power; })},
                 {"warnings", movie.warnings}};
    json["rerecords"] = movie.rerecords;
    json["comments"] = movie.comments;
    json["subtitles"] = movie.subtitles.size();
    json["checked_frames"] = std::ranges::count_if(
        movie.log, [](const LoggedFrame& frame) { return frame.sync.has_value(); });
    if (movie.rules_hash) json["rules_hash"] = fmt::format("{:016x}", *movie.rules_hash);
    if (movie.level != 0) json["level"] = movie.level;
    if (!movie.jump.empty()) json["jump"] = movie.jump;
    if (!movie.unplayable_because.empty()) json["unusable"] = movie.unplayable_because;
    return json;
}

Json describe_state(const SavedState& saved) {
    Json json = describe_movie(saved.movie);
    json["kind"] = "state";
    json["ram_hash"] = fmt::format("{:016x}", ram_hash(saved.state.ram));
    json["outcome"] = outcome_names[index_of(outcome_of(saved.state.ram))];
    return json;
}

Json describe_map(const tiled::Map& map) {
    Json layers = Json::array();
    for (const tiled::TileLayer& layer : map.tile_layers)
        layers.push_back({{"name", layer.name}, {"cells", layer.cells.size()}});
    usize objects = 0;
    for (const tiled::ObjectLayer& layer : map.object_layers) objects += layer.objects.size();
    Json json = {{"kind", "map"},    {"columns", map.columns}, {"rows", map.rows},
                 {"layers", layers}, {"objects", objects},     {"warnings", inspect_map(map)}};
    try {
        check_fits_console(map);
    } catch (const Error& error) {
        json["unusable"] = error.what();
    }
    return json;
}

Json describe_battery(const StoredBattery& battery) {
    Json values = Json::array();
    for (const auto& [name, value] : parse_named_values(battery.named_values)) {
        Json entry = {{"name", name},
                      {"value", std::ldexp(static_cast<double>(value.raw), -value.fraction_bits)}};
        if (value.fraction_bits == 0) entry["value"] = value.raw;
        if (!value.label.empty()) entry["label"] = value.label;
        values.push_back(entry);
    }
    return {{"kind", "save"}, {"bytes", battery.bytes.size()}, {"values", values}};
}

// A cartridge's file may have any name, so a file of no other known kind is opened as a cartridge.
Json describe_other(const Path& file, const GameLoader& loader) {
    const std::string extension = extension_of(file);
    if (extension != ".cart" && extension != ".exe" && !loader.is_bundled(file) &&
        loader.source_of(file).empty() && is_regular_file(file)) {
        if (extension == ".sav") return describe_battery(read_battery(file));
        if (auto facts = describe_source(read_file(file), file, loader.catalog())) return *facts;
    }
    return describe_cartridge(loader.open(file));
}

// Users' text need not be valid UTF-8.
std::string dump(const Json& json, int indent = -1) {
    return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

std::string plain(const Json& value) {
    return value.is_string() ? printable(value.get<std::string>()) : dump(value);
}

std::string one_line(const Json& value) {
    if (!value.is_object()) return plain(value);
    if (value.contains("limit"))
        return fmt::format("{}: {} of {}", plain(value["name"]), plain(value["used"]),
                           plain(value["limit"]));
    std::vector<std::string> parts;
    for (const auto& member : value.items())
        parts.push_back(member.key() + ' ' + plain(member.value()));
    return fmt::format("{}", fmt::join(parts, ", "));
}

void print_as_text(const Json& description) {
    for (const auto& member : description.items()) {
        std::string label = member.key();
        for (const Json& value :
             member.value().is_array() ? member.value() : Json::array({member.value()})) {
            if (!one_line(value).empty())
                fmt::print("{:<16}{}\n", std::exchange(label, {}), one_line(value));
        }
    }
}

}  // namespace

Status info(const InfoOptions& options, const Context& context) {
    const GameLoader& loader = context.loader;
    const std::string extension = extension_of(options.file);
    const bool is_song =
        extension == ".txt" || extension == ".ftm" || extension == ".0cc" || extension == ".dnm";
    if (!options.wav.empty() && !is_song) {
        if (is_regular_file(Path(options.file)))
            refuse_foreign_format(read_file(options.file), options.file);
        throw Error(
            options.file,
            "is not a FamiTracker module or its .txt export, which --wav needs. For a game's "
            "sound, use `sixty replay --wav`");
    }

    Json description;
    if (is_song) {
        const famitracker::Module module = famitracker::read_module(options.file);
        if (!options.wav.empty()) render_track(module, options);
        description = describe_song(module);
    } else if (extension == ".fm2" || extension == ".fm3" || extension == ".bk2" ||
               extension == ".tasproj") {
        description = describe_movie(read_movie(options.file));
    } else if (extension == ".state") {
        description = describe_state(read_state(options.file));
    } else if (tiled::is_tiled_extension(extension)) {
        const std::optional<Json> facts = tiled::describe(options.file);
        description = facts ? *facts : describe_map(tiled::read_map(options.file));
    } else {
        description = describe_other(options.file, loader);
    }

    if (options.json) {
        fmt::print("{}\n", dump(description, 2));
    } else {
        print_as_text(description);
    }
    return Status::fine;
}

}  // namespace sixty::cli
