// Prints hashes of the RAM, pixels and samples of every frame of some movies. It needs only the
// standard library, so that any toolchain can build it. Arguments: "built-in" or "interpreter",
// a cartridge, and then its movies.
#include <cinttypes>
#include <cstdio>
#include <fstream>
#include <string>

#include "sixty/core/console/console.hpp"
#include "sixty/roms/programs.hpp"

using namespace sixty;

namespace {

// Only a record as Sixty writes it: |0|RLDUTSBA|RLDUTSBA||
Input read_record(const std::string& line) {
    u32 bits = static_cast<u32>(line.at(1) - '0') << 16;
    for (usize button = 0; button < 16; ++button) {
        if (line.at(10 + button / 8 * 9 - button % 8) != '.') bits |= 1U << button;
    }
    return Input::from_bits(bits);
}

void digest(const Game& game, const char* movie) {
    const std::string level_comment = "comment sixty-level ";
    Console console(game);
    const auto picture = std::make_unique<Picture>();
    Samples samples;
    std::ifstream lines(movie);
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with(level_comment))
            console = Console(
                game, {.level = static_cast<u16>(std::stoi(line.substr(level_comment.size())))});
        if (!line.starts_with('|')) continue;
        console.step(read_record(line));
        console.render(*picture);
        console.mix(samples);
        std::printf("%016" PRIx64 " %016" PRIx64 " %016" PRIx64 "\n", ram_hash(console.ram()),
                    hash_bytes(std::as_bytes(std::span(*picture))),
                    hash_bytes(std::as_bytes(std::span(samples))));
    }
}

}  // namespace

int main(int argc, char** argv) {
    if (argc < 4) return 2;
    std::ifstream file(argv[2], std::ios::binary);
    const std::string image(std::istreambuf_iterator<char>(file), {});
    const auto* const bytes = reinterpret_cast<const std::byte*>(image.data());
    // The cartridge was packed from the same source that is built in here, so the one may stand in
    // for the other.
    const auto opened = Cartridge::open({bytes, bytes + image.size()});
    if (!std::holds_alternative<Cartridge>(opened)) return 2;
    const Cartridge& cartridge = *std::get_if<Cartridge>(&opened);
    const std::span<const std::byte> code = cartridge.sections().program;
    Catalog catalog(built_in_programs,
                    {{cartridge.rules().header[0].program.text(),
                      {reinterpret_cast<const char*>(code.data()), code.size()}}});
    if (std::string_view(argv[1]) == "interpreter") catalog.choose_cpu(CpuChoice::interpreter);
    const auto loaded = Game::load({bytes, bytes + image.size()}, catalog);
    const Game* const game = std::get_if<Game>(&loaded);
    if (game == nullptr) return 2;
    for (int movie = 3; movie < argc; ++movie) digest(*game, argv[movie]);
}
