// libFuzzer targets. run.sh picks one through SIXTY_FUZZ, and starts it in a folder of its own that
// holds a copy of a small game. An Error is the right answer to bad input; anything else is a
// fault.
#include <cstdlib>

#include "sixty/core/cartridge/image.hpp"
#include "sixty/core/console/compiled/result_reader.hpp"
#include "sixty/core/console/compiled/table_reader.hpp"
#include "sixty/core/replay/timeline.hpp"
#include "sixty/roms/programs.hpp"
#include "sixty/tests/platform/recompiler/random_program.hpp"
#include "sixty/tools/cli/window/settings_file.hpp"
#include "sixty/tools/compiler/fault_error.hpp"
#include "sixty/tools/formats/aseprite.hpp"
#include "sixty/tools/formats/bk2.hpp"
#include "sixty/tools/formats/movie_file.hpp"
#include "sixty/tools/formats/palette_file.hpp"
#include "sixty/tools/formats/picture_file.hpp"
#include "sixty/tools/formats/saves.hpp"
#include "sixty/tools/formats/tiled_facts.hpp"
#include "sixty/tools/formats/zip.hpp"
#include "sixty/tools/golden/case.hpp"
#include "sixty/tools/golden/ram_text.hpp"
#include "sixty/tools/lab/model/jump_form.hpp"
#include "sixty/tools/loader/game_loader.hpp"
#include "sixty/tools/music/score_writer.hpp"
#include "sixty/tools/packer/budgets.hpp"
#include "sixty/tools/packer/colour_table.hpp"
#include "sixty/tools/packer/jumps.hpp"
#include "sixty/tools/system/error.hpp"

namespace sixty {
namespace {

using Bytes = std::string_view;

const GameLoader& loader() {
    static const GameLoader instance(bundled_catalog(), SIXTY_BINARY_DIR "/roms",
                                     [](const std::string&) {});
    return instance;
}

const std::vector<Game>& games() {
    static const std::vector<Game> all = loader().open_bundled();
    return all;
}

template <class Work>
void refusable(Work work) {
    try {
        work();
    } catch (const Error&) {
    } catch (const FaultError&) {
    }
}

// Zero once the input has run out.
template <class T>
T take(Bytes& bytes) {
    T value{};
    const usize size = std::min(sizeof value, bytes.size());
    std::copy_n(bytes.begin(), size, reinterpret_cast<char*>(&value));
    bytes.remove_prefix(size);
    return value;
}

// Not write_file, which waits for the disk.
Path put(const Path& file, Bytes contents) {
    std::filesystem::remove(file);
    GrowingFile(file).append(contents);
    return file;
}

void play(Console& console, u32 seed, int frames) {
    Picture picture;
    Samples samples;
    for (int frame = 0; frame < frames; ++frame) {
        if (frame % 8 == 0) seed = seed * 1664525 + 1013904223;
        if (frame == 0 || frame == frames - 1) {
            console.render(picture);
            console.mix(samples);
        }
        console.step(Input::from_bits((seed >> 16 & ~8U) | (seed % 64 == 0 ? 8 : 0)));
    }
    const Game& game = console.game();
    game.program().locate(game.cartridge(), console.ram());
    game.program().hitboxes(game.cartridge(), console.ram());
}

// Everything that the tools do with a stranger's cartridge.
void use(std::vector<std::byte> image, u8 level, u32 seed) {
    const auto loaded = Game::load(std::move(image), loader().catalog());
    const Game* const game = std::get_if<Game>(&loaded);
    if (game == nullptr) return;
    // A stranger's `budgets` may loop for a billion instructions, which is too slow to fuzz.
    if (!game->program().can_fault()) measure_budgets(*game);
    Console console(*game, {static_cast<u16>(level % (game->rules().levels.size() + 1))});
    if (const LoadedProgram& program = game->program(); seed % 16 == 1 && !program.can_fault()) {
        const Survey survey = program.survey(game->cartridge(), console.ram()).value;
        play(console, seed, 20);
        program.evaluate(game->cartridge(), survey, console.ram());
        program.state_key(game->cartridge(), console.ram(), 8);
    }
    play(console, seed, 120);
}

void mend_checksum(std::vector<std::byte>& image) {
    if (image.size() < sizeof(ImageHeader)) return;
    const u64 checksum = image_checksum(image);
    std::memcpy(&image[offset_of(&ImageHeader::checksum)], &checksum, sizeof checksum);
}

void fuzz_cartridge(Bytes bytes) {
    std::vector<std::byte> image = to_bytes(bytes);
    use(image, 1, 0);
    mend_checksum(image);
    use(image, 1, 0);
}

// A bundled cartridge with some bytes changed. Each names a table first, so that small ones are
// hit.
void fuzz_mutant(Bytes bytes) {
    const Cartridge& cartridge = games()[take<u8>(bytes) % games().size()].cartridge();
    const auto level = take<u8>(bytes);
    const auto seed = take<u8>(bytes);
    std::vector<std::span<const std::byte>> tables;
    const auto add_tables = [&](auto section) {
        std::apply([&](const auto&... table) { (tables.push_back(std::as_bytes(table)), ...); },
                   section.in_order());
    };
    add_tables(cartridge.rules());
    add_tables(cartridge.art());
    add_tables(cartridge.score());
    std::erase_if(tables, [](const auto& table) { return table.empty(); });

    std::vector<std::byte> image(cartridge.image().begin(), cartridge.image().end());
    while (!bytes.empty()) {
        const std::span<const std::byte> table = tables[take<u8>(bytes) % tables.size()];
        const usize offset =
            table.data() - cartridge.image().data() + take<u16>(bytes) % table.size();
        image[offset] = take<std::byte>(bytes);
    }
    mend_checksum(image);
    use(std::move(image), level, seed);
}

// What `describe` gave. Tables that pass must be safe for the tools to follow.
void fuzz_tables(Bytes bytes) {
    const auto read = read_tables(std::as_bytes(std::span(bytes)));
    const auto* const owned = std::get_if<OwnedTables>(&read);
    if (owned == nullptr) return;
    golden::format_ram(owned->tables.ram, Ram{});
    for (const Setting& setting : owned->tables.schema.tuning)
        RulesHeader{}.tuning.read<i32>(setting.offset + (setting.count - 1) * sizeof(i32));
}

// What `draw` gave. Each edit changes a byte of a real scene, and half fall in its last fields.
void fuzz_scene(Bytes bytes) {
    const Cartridge::Sections& sections = games().front().cartridge().sections();
    abi::Scene drawn{};
    drawn.banks = {abi::art_start, 4};
    drawn.far_planes[0] = {{abi::art_start, 900}, {abi::ram_start, 64}, {}, 30, 0, 0};
    const auto result = std::as_writable_bytes(std::span(&drawn, 1));
    while (!bytes.empty()) {
        const auto place = take<u16>(bytes);
        const usize from_end = place / 2 % (place % 2 == 0 ? 512 : result.size());
        result[result.size() - 1 - from_end] = take<std::byte>(bytes);
    }
    const Ram ram{};
    cpu::MemoryMap memory;
    memory.map_read_only(abi::art_start, sections.art);
    memory.map_read_only(abi::ram_start, ram.bytes);
    memory.map_writable(abi::result_start, result);
    Scene scene;
    read_scene(memory, scene);
    Picture picture;
    for (const PixelPath path : pixel_paths)
        render(scene, picture, SpriteLimit::eight_a_line, path);
}

// A bundled program with some bytes of its code or constants changed. Interpreted and recompiled,
// it must be refused alike, or end alike.
void fuzz_program(Bytes bytes) {
    const Cartridge& cartridge = games()[take<u8>(bytes) % games().size()].cartridge();
    std::vector<std::byte> program = to_bytes(as_text(cartridge.sections().program));
    while (!bytes.empty()) {
        const usize offset = take<u32>(bytes) % program.size();
        program[offset] = take<std::byte>(bytes);
    }
    const auto ending = [&](Recompiler recompiler) -> std::string {
        Catalog catalog;
        catalog.use_recompiler(recompiler);
        const auto loaded = Game::load(with_program(cartridge, program), catalog);
        const Game* const game = std::get_if<Game>(&loaded);
        if (game == nullptr) return "refused";
        Console console(*game, {.level = 1});
        play(console, 1, 10);
        return std::to_string(ram_hash(console.ram())) +
               (console.fault() ? explain(*console.fault()) : "");
    };
    if (ending(nullptr) != ending(recompiler::recompile)) std::abort();
}

void fuzz_recompiler(Bytes bytes) {
    std::vector<u32> numbers;
    while (!bytes.empty()) numbers.push_back(take<u32>(bytes));
    const auto [interpreted, recompiled] = test::rv32::trial_from(numbers).run_both_ways();
    if (interpreted != recompiled) std::abort();
}

// The bytes are laid over the state of a game in play, and can turn it into any other.
void fuzz_ram(Bytes bytes) {
    const Game& game = games()[take<u8>(bytes) % games().size()];
    Console console(game, {static_cast<u16>(take<u8>(bytes) % (game.rules().levels.size() + 1))});
    State state = console.save();
    for (std::byte& byte : std::as_writable_bytes(std::span(&state, 1)))
        byte ^= take<std::byte>(bytes);
    console.load(state);
    play(console, state.ram.read<u32>(0), 30);
}

// As they are, and again with the checksum that they end in made right.
template <class Read>
void fuzz_sealed(Bytes bytes, Read read) {
    refusable([&] { read(put("sealed", bytes)); });
    std::string sealed(bytes.substr(0, bytes.size() - std::min(bytes.size(), sizeof(u64))));
    const u64 checksum = hash_bytes(std::as_bytes(std::span(sealed)));
    sealed += as_text(std::as_bytes(std::span(&checksum, 1)));
    read(put("sealed", sealed));
}

void fuzz_state(Bytes bytes) {
    fuzz_sealed(bytes, [](const Path& file) {
        const SavedState saved = read_state(file);
        for (const Game& game : games()) {
            if (saved.movie.rules_hash != game.cartridge().rules_hash()) continue;
            Timeline timeline(game, {});
            if (timeline.load(
                    {saved.state, boot_for(game, saved.movie, {}, file), saved.movie.log}))
                play(timeline.console(), 0, 2);
        }
    });
}

void fuzz_battery(Bytes bytes) {
    fuzz_sealed(bytes, [](const Path& file) {
        for (const Game& game : games()) {
            Console console(game,
                            {.battery = restore_battery(game.program(), read_battery(file)).bytes});
            play(console, 0, 60);
        }
    });
}

// What was read must come back the same from either writer.
void check_round_trip(const Movie& movie) {
    for (const Movie& again :
         {parse_fm2(format_fm2(movie), "again"), parse_bk2(format_bk2(movie), "again")}) {
        if (again.log != movie.log || again.rules_hash != movie.rules_hash ||
            again.level != movie.level || again.battery != movie.battery)
            std::abort();
    }
}

void fuzz_fm2(Bytes bytes) {
    check_round_trip(parse_fm2(bytes, "movie"));
}

// A zip file, or else the text of its members with a zero between, since a zip's own checksums
// would stop nearly every change.
void fuzz_bk2(Bytes bytes) {
    if (bytes.starts_with("PK")) return check_round_trip(parse_bk2(bytes, "movie"));
    ZipMembers members;
    for (const char* const name :
         {"Header.txt", "Input Log.txt", "Comments.txt", "Subtitles.txt"}) {
        members[name] = bytes.substr(0, bytes.find('\0'));
        bytes.remove_prefix(std::min(members[name].size() + 1, bytes.size()));
    }
    check_round_trip(parse_bk2(zip(members), "movie"));
}

// What packs must open, and play.
void pack_with(const Path& file, Bytes contents) {
    const std::string original = read_file(file);
    put(file, contents);
    std::vector<std::byte> image;
    refusable([&] { image = loader().pack_folder("game"); });
    put(file, original);
    if (image.empty()) return;
    if (!std::holds_alternative<Game>(Game::load(image, loader().catalog()))) std::abort();
    use(image, 1, 0);
}

// The parts of a picture must agree, since the packer follows them unchecked.
void fuzz_picture(Bytes input) {
    std::string bytes(input);
    // A huge Aseprite canvas is legal but slow, so the high bytes of its size are cleared.
    if (bytes.size() > 11 && aseprite::has_signature(bytes)) bytes[9] = bytes[11] = 0;
    const PictureFile picture = decode_picture(bytes, is_picture(bytes, "art") ? "art" : "art.chr");
    if (picture.frame_width() * picture.frame_count() != picture.image.width) std::abort();
    if (!picture.palette.empty() && to_image({picture.palette, picture.indices}) != picture.image)
        std::abort();
    for (const PictureFile::Tag& tag : picture.tags) {
        if (tag.frames.empty() || std::ranges::max(tag.frames) >= picture.frame_count())
            std::abort();
    }
}

void fuzz_tiled(Bytes bytes) {
    const auto mentions = [&](Bytes word) { return bytes.find(word) != Bytes::npos; };
    const bool is_project = mentions("propertyTypes");
    refusable([&] { tiled::describe(put(is_project ? "a.tiled-project" : "a.json", bytes)); });
    if (is_project) return pack_with("game/game.tiled-project", bytes);
    if (mentions("objecttypes")) return pack_with("game/objecttypes.xml", bytes);
    if (mentions("orientation")) return pack_with("game/levels/pond.tmx", bytes);
    pack_with(mentions("template") ? "game/levels/start.tx" : "game/art/pond.tsx", bytes);
}

void fuzz_famitracker(Bytes bytes) {
    const famitracker::Module module = famitracker::read_module(put("song.txt", bytes));
    ScoreTables<Growing> score;
    music::ScoreWriter(score).add(music::perform(module, bytes.size() % module.tracks.size()),
                                  music::Repeat::as_written);
}

void fuzz_palette(Bytes bytes) {
    for (const auto& [rgb, colour] : number_colours(parse_palette(bytes, "palette"), "palette")) {
        if (colour >= colour_count) std::abort();
    }
}

void fuzz_toml(Bytes bytes) {
    const Path file = put("case.toml", bytes);
    TomlValue::read(file);
    refusable([&] { cli::read_settings(file); });
    refusable([&] { golden::read_case("."); });
    refusable([&] {
        RulesTables<Growing> rules;
        pack_jump(rules, file, [](const Path& path) { return TomlValue::read(path); });
        lab::read_jump_form(TomlValue::read(file), 0).rise.text();
    });
    pack_with("game/cart.toml", bytes);
}

}  // namespace
}  // namespace sixty

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's own name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace sixty;
    static const char* const name = std::getenv("SIXTY_FUZZ");
    static const auto target =
        std::map<std::string, void (*)(Bytes)>{
            {"cartridge", fuzz_cartridge},
            {"state", fuzz_state},
            {"battery", fuzz_battery},
            {"fm2", fuzz_fm2},
            {"bk2", fuzz_bk2},
            {"tiled", fuzz_tiled},
            {"picture", fuzz_picture},
            {"famitracker", fuzz_famitracker},
            {"module", fuzz_famitracker},  // The same reader, from binary seeds.
            {"toml", fuzz_toml},
            {"palette", fuzz_palette},
            {"ram", fuzz_ram},
            {"mutant", fuzz_mutant},
            {"tables", fuzz_tables},
            {"scene", fuzz_scene},
            {"program", fuzz_program},
            {"recompiler", fuzz_recompiler},
        }
            .at(name == nullptr ? "" : name);
    refusable([&] { target({data, size}); });
    return 0;
}
